import createMarkdown from 'markdown-it';
import { prose, Value } from './part.ts';

const markdown = createMarkdown({ html: false });

/** Compared as it renders, so that other bullets, emphasis marks or table padding are no change. */
export const markdownProse = (source: string): Value =>
  new Value(prose(source).text, 'prose', prose(markdown.render(source)).text);
