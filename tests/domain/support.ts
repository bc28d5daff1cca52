import { bookOf, header } from '../support/project.ts';

/** The files of a domain `api`: the first part is domain.yaml, the others b.yaml, c.yaml and so on. */
export const domainFiles = (...parts) =>
  Object.fromEntries(
    parts.map((part, index) => [
      `graphs/api/${index === 0 ? 'domain' : 'abcdef'[index]}.yaml`,
      typeof part === 'string'
        ? `schema: delurio-graph/0\nkind: domain\nid: api\n${part}`
        : { ...header('domain', 'api'), ...part },
    ]),
  );

export async function read(...parts) {
  const book = await bookOf(domainFiles(...parts));
  const domain = book.graphs.find(({ kind }) => kind === 'domain');
  return { book, domain, rules: book.findings.map(({ rule }) => rule) };
}
