import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { expect, it } from 'vitest';
import { assembleBook } from '../../src/book/assemble.ts';
import { openProject } from '../../src/read/project.ts';
import { scratchFolder, writeFiles } from '../support/project.ts';
import { everyField } from './every-field.ts';

const SECRET = 'sesame';
const SECRETS = {
  'project/.env': `KEY=${SECRET}`,
  'project/src/keys.ts': `${SECRET}: |${SECRET}\n] ${SECRET}`,
  'project/config/keys.yml': `${SECRET}: 1\ntitle: ${SECRET}\nsource: { a: ${SECRET} }`,
  'project/.cloud/keys.json': { thing: SECRET, [SECRET]: 1 },
  'project/.cloud/keys.css': `${SECRET} {}`,
  'outside/keys.json': { thing: SECRET, [SECRET]: 1 },
  'outside/keys.css': `${SECRET} {}`,
  'outside/keys.yaml': `kind: nav-extracted\nsource: { a: ${SECRET} }`,
  'outside/keys.woff2': `wOF2${SECRET}`,
};

/** Each way to name a file, with the type of name that a link would be given. */
const NAMINGS = {
  css: ['graphs/kit/kit.yaml', 'css', (path) => ({ css: path })],
  tokens: ['graphs/kit/kit.yaml', 'json', (path) => ({ tokens: path })],
  font: ['graphs/kit/kit.yaml', 'woff2', (file) => ({ fonts: [{ family: 'A', file }] })],
  kit: ['graphs/demo/ui.yaml', 'yaml', (path) => ({ kit: path })],
  catalog: ['graphs/demo/ui.yaml', 'json', (path) => ({ catalog: path })],
  'nav catalog': ['graphs/web/nav.yaml', 'json', (path) => ({ catalog: path })],
  extends: ['graphs/web/nav.yaml', 'yaml', (path) => ({ extends: path })],
};

const read = (root) => assembleBook(openProject(join(root, 'graphs')), { app: false });
const errorsOf = ({ findings }) => findings.filter(({ rule }) => rule === 'load' || rule === 'kit-font');

it.each(Object.entries(NAMINGS))(
  '%s reaches no secret by "..", from the top or through a link',
  async (_, [file, type, naming]) => {
    const files = everyField();
    const top = writeFiles(SECRETS);
    const near = Object.entries(files).filter(([path]) => path.includes('/web/') === file.includes('/web/'));
    const root = writeFiles(
      Object.fromEntries(near.filter(([path]) => !/needs|tutorial|api|restart|mend/.test(path))),
      join(top, 'project'),
    );
    for (const [index, secret] of Object.keys(SECRETS).entries()) {
      const link = `links/${index}.${type}`;
      mkdirSync(join(root, dirname(file), 'links'), { recursive: true });
      symlinkSync(join(top, secret), join(root, dirname(file), link));
      for (const path of [`../../../${secret}`, join(top, secret), link]) {
        writeFiles({ [file]: { ...files[file], ...naming(path) } }, root);
        const book = await read(root);
        expect(
          inspect(book, { depth: null, maxArrayLength: null, maxStringLength: null }),
          path,
        ).not.toContain(SECRET);
        expect(errorsOf(book), path).not.toEqual([]);
      }
    }
  },
);

it('reads graphs in a hidden folder, through a linked graphs folder, and styles that pnpm installed', async () => {
  const files = everyField();
  files['graphs/kit/kit.yaml'].css = '../../node_modules/.pnpm/theme/theme.css';
  const hidden = join(writeFiles({ '.git/HEAD': '' }), '.product');
  writeFiles({ ...files, 'node_modules/.pnpm/theme/theme.css': 'p {}' }, hidden);
  expect(errorsOf(await read(hidden))).toEqual([]);

  const root = scratchFolder();
  symlinkSync(join(writeFiles(everyField()), 'graphs'), join(root, 'graphs'));
  expect((await read(root)).graphs).toHaveLength(5);
});

it.each(['NFC', 'NFD'])(
  'finds a named file whose accents are %s on disk, however they were typed',
  async (form) => {
    for (const typed of ['NFC', 'NFD']) {
      const { 'graphs/web/en.json': catalog, 'graphs/web/nav.yaml': nav } = everyField();
      const root = writeFiles({
        ['graphs/menü/nav.yaml'.normalize('NFD')]: { ...nav, catalog: '../çeviri/é.json'.normalize(typed) },
        ['graphs/çeviri/é.json'.normalize(form)]: catalog,
      });
      expect(errorsOf(await read(root))).toEqual([]);
    }
  },
);
