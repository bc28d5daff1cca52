// Sätteri is the compiler behind Astro's own Markdown and MDX. Called directly, it needs no Vite.
import { defineHastPlugin, markdownToJs, mdxToJs, type EstreeProgram } from 'satteri';
import type { Report } from '../../findings/finding.ts';
import { didYouMean } from '../../findings/suggest.ts';
import { lineOf } from './faults.ts';
import { COMPONENTS } from './guide.ts';

export interface CompiledGuide {
  code: string;
  /** The front matter's text. */
  head: string;
  /** The level 1 heading that names the whole guide: the one it opens with, or its only one. */
  heading?: string;
}

const OUR_MODULE = 'flowbook/components';
/** In Markdown a component is read as unknown HTML, which would show nothing. */
const COMPONENT_TAGS = new Map(COMPONENTS.map((name) => [name.toLowerCase(), name]));

function importFaults(statement: EstreeProgram['body'][number]): string[] {
  if (!('source' in statement) || !statement.source) return [];
  if (statement.source.value !== OUR_MODULE || statement.type !== 'ImportDeclaration') {
    return [`A guide can import only from "${OUR_MODULE}". For other imports, write an Astro page.`];
  }
  return statement.specifiers.flatMap((specifier) => {
    const imported = specifier.type === 'ImportSpecifier' ? specifier.imported : undefined;
    const name = imported?.type === 'Identifier' ? imported.name : undefined;
    if (name === undefined) return `Import by name: import { FlowPlayer } from '${OUR_MODULE}'.`;
    return COMPONENTS.some((known) => known === name)
      ? []
      : `"${OUR_MODULE}" has no "${name}".${didYouMean(name, COMPONENTS)}`;
  });
}

export function compileGuide(source: string, file: string, report: Report): CompiledGuide | undefined {
  const isMdx = /\.mdx$/i.test(file);
  const headings: { text: string; opens: boolean }[] = [];
  const plugin = defineHastPlugin({
    name: 'flowbook',
    options: { position: true },
    element: {
      filter: ['h1', ...COMPONENT_TAGS.keys()],
      visit(node, context) {
        const component = COMPONENT_TAGS.get(node.tagName);
        if (component) {
          const place = { file, line: lineOf(source, `<${component}`) || 1, column: 1 };
          report('load', place, `<${component}> works only in MDX. End this file's name in ".mdx".`);
          return;
        }
        const first = context.parent(node).children.find(({ type }) => /^(element|mdxJsx)/.test(type));
        headings.push({
          text: context.textContent(node),
          opens: context.indexOf(first!) === context.indexOf(node),
        });
      },
    },
    mdxjsEsm(node) {
      const place = { file, line: node.position!.start.line, column: 1 };
      for (const fault of node.parseExpression()?.body.flatMap(importFaults) ?? [])
        report('load', place, fault);
    },
  });

  try {
    const { code, frontmatter } = (isMdx ? mdxToJs : markdownToJs)(source, {
      hastPlugins: [plugin],
      features: { rawHtml: !isMdx },
      outputFormat: 'function-body',
      elementAttributeNameCase: 'html',
      // Gives each element its line.
      development: true,
    });
    const heading = headings.length === 1 || headings[0]?.opens ? headings[0]!.text : undefined;
    return { code, head: frontmatter?.value ?? '', heading };
  } catch (error) {
    const [, line, cause] = /^(\d+):\d+: (.*?)(?: \([\w:-]+\))?$/s.exec((error as Error).message) ?? [];
    if (cause === undefined) throw error;
    report('load', { file, line: Number(line), column: 1 }, `This is not valid MDX. ${cause}.`);
    return undefined;
  }
}
