// Each of these gives nothing for a name that does not resolve, or a domain that is not published.
import { ofKind } from '../../book/graphs.ts';
import { chaptersOf, type Chapter } from '../../domain/chapters.ts';
import type { Domain } from '../../domain/model.ts';
import { namesOf } from '../../domain/names.ts';
import { perSite, type Site } from '../site.ts';
import { graphPath, sectionId } from '../urls.ts';

export const entityId = (entity: string): string => sectionId('entity', entity);
export const fieldId = (entity: string, field: string): string => sectionId('field', entity, field);
export const actionId = (action: string): string => sectionId('action', action);
export const refusalId = (action: string, code: string): string => sectionId('refusal', action, code);
export const invariantId = (id: string): string => sectionId('invariant', id);

export const chapterPath = (domain: Domain, { slug }: Chapter): string => `${graphPath(domain)}${slug}/`;

interface Paging {
  chapters: Chapter[];
  /** The page that holds each element id. */
  pages: Map<string, string>;
}

function pagingOf(domain: Domain): Paging {
  const chapters = chaptersOf(domain);
  const pages = new Map<string, string>();
  for (const contents of chapters.length > 0 ? chapters : [domain]) {
    const path = 'slug' in contents ? chapterPath(domain, contents) : graphPath(domain);
    const ids = [
      ...contents.entities.flatMap(({ name, fields = [] }) => [
        entityId(name),
        ...fields.map((field) => fieldId(name, field.name)),
      ]),
      ...contents.actions.flatMap(({ name, refusals }) => [
        actionId(name),
        ...refusals.map(({ code }) => refusalId(name, code)),
      ]),
      ...contents.invariants.map(({ id }) => invariantId(id)),
    ];
    for (const id of ids) pages.set(id, path);
  }
  return { chapters, pages };
}

const pagings = perSite(
  ({ book }) => new Map(ofKind(book.graphs, 'domain').map((domain) => [domain.id, pagingOf(domain)])),
);

export const chaptersIn = (site: Site, domain: Domain): Chapter[] => pagings(site).get(domain.id)!.chapters;

/** The id of a flow's domain, which a flow need not have. */
type DomainId = string | undefined;
type Href = string | undefined;

function hrefOf(site: Site, domain: DomainId, id: string): Href {
  const path = domain === undefined ? undefined : pagings(site).get(domain)?.pages.get(id);
  return path && `${site.href(path)}#${id}`;
}

export const entityHref = (site: Site, domain: DomainId, entity: string): Href =>
  hrefOf(site, domain, entityId(entity));

/** An entity with no written fields accepts any, so there the link is to the entity. */
export function fieldHref(site: Site, domain: DomainId, entity: string, field: string): Href {
  const graph = domain === undefined ? undefined : site.graph('domain', domain);
  const hasFields = graph && namesOf(graph).entities.get(entity)?.fields;
  return hrefOf(site, domain, hasFields ? fieldId(entity, field) : entityId(entity));
}

export const actionHref = (site: Site, domain: DomainId, action: string): Href =>
  hrefOf(site, domain, actionId(action));

export const refusalHref = (site: Site, domain: DomainId, action: string, code: string): Href =>
  hrefOf(site, domain, refusalId(action, code));

export const invariantHref = (site: Site, domain: DomainId, id: string): Href =>
  hrefOf(site, domain, invariantId(id));
