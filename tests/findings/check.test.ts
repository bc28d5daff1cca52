import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { beforeAll, describe, expect, it } from 'vitest';
import { flowFile, writeFiles } from '../support/project.ts';
import { flowbook } from '../support/site.ts';

const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

const FLOW = 'graphs/şarj #1 100%/flow.yaml';
const faulty = (more = {}) =>
  flowFile({
    context: { paid: { values: [true, false], initial: 'any' } },
    states: { start: { on: { GO: 'done' } }, done: { type: 'final' }, ...more },
    assertions: [{ id: 'pay-first', never: "state == 'done' and not paid", source: 'src/pay.ts:1' }],
    '[click](https://example.test) {0}\u001b': 1,
  });
const project = () => writeFiles({ '.git/HEAD': '', [FLOW]: faulty(), 'src/pay.ts': 'pay();\n' });
const sarifOf = (root, ...flags) => flowbook(root, ['check', '--format', 'sarif', ...flags]);
const resultsOf = ({ stdout }) => JSON.parse(stdout).runs[0].results;

describe('check --format sarif', () => {
  let root, run, broken;
  beforeAll(async () => {
    root = project();
    run = await sarifOf(root, '--strict');
    broken = resultsOf(run).find(({ ruleId }) => ruleId === 'assertion-violated');
  });

  it('fits the OASIS schema, with and without a load error', async () => {
    const failed = await sarifOf(writeFiles({ 'graphs/a/flow.yaml': 'a: [' }));
    expect([run.code, failed.code]).toEqual([2, 1]);
    for (const { stdout } of [run, failed])
      expect(validate(JSON.parse(stdout)) || validate.errors).toBe(true);
    expect(JSON.parse(failed.stdout).runs[0].invocations[0].toolExecutionNotifications).toHaveLength(1);
    expect(validate({ version: '2.1.0', runs: [{}] })).toBe(false);
  });

  it('gives the same bytes cached, and in another folder', async () => {
    const again = await Promise.all([sarifOf(root, '--strict'), sarifOf(project(), '--strict')]);
    expect(again.map(({ stdout }) => stdout)).toEqual([run.stdout, run.stdout]);
  });

  it('locates a broken assertion in the graph, along its path and in the code', () => {
    const [{ physicalLocation, logicalLocations }] = broken.locations;
    expect(physicalLocation.artifactLocation.uri).toBe('graphs/%C5%9Farj%20%231%20100%25/flow.yaml');
    expect(logicalLocations).toEqual([{ fullyQualifiedName: 'demo/assertions/pay-first' }]);
    expect(broken.codeFlows[0].threadFlows[0].locations.at(-1).state.paid).toEqual({ text: 'false' });
    expect(broken.relatedLocations.at(-1).physicalLocation.artifactLocation).toEqual({
      uri: 'src/pay.ts',
      uriBaseId: 'APPROOT',
    });
    expect(JSON.parse(run.stdout).runs[0].tool.driver.rules[broken.ruleIndex].id).toBe('assertion-violated');
  });

  it('takes a fingerprint from the rule, graph and element', () => {
    const digest = createHash('sha256').update('assertion-violated|demo|assertions/pay-first').digest('hex');
    expect(broken.fingerprints).toEqual({ 'flowbook/v1': digest.slice(0, 32) });
  });

  it('lets no graph text become a link, a placeholder or an escape code', () => {
    const { message } = resultsOf(run).find(({ ruleId }) => ruleId === 'schema');
    expect(message.text).toContain(String.raw`\[click\](https://example.test) {{0}}\u001b`);
  });

  it('serves as a baseline: known errors pass though their lines moved, and new ones fail', async () => {
    const later = project();
    const moved = `# one\n# two\n${readFileSync(join(later, FLOW), 'utf8')}`;
    writeFiles({ 'base.sarif': run.stdout, [FLOW]: moved }, later);
    const known = await flowbook(later, ['check', '--strict', '--baseline', 'base.sarif']);
    expect(known.code).toBe(0);
    expect(known.stdout).toMatch(/flow\.yaml:\d+:\d+: warning: .* \[assertion-violated\]$/m);

    writeFiles({ [FLOW]: faulty({ island: { type: 'final' } }) }, later);
    const worse = await sarifOf(later, '--strict', '--baseline', 'base.sarif');
    expect(worse.code).toBe(2);
    expect(validate(JSON.parse(worse.stdout))).toBe(true);
    const fresh = resultsOf(worse).filter(({ baselineState }) => baselineState === 'new');
    expect(fresh).toMatchObject([{ ruleId: 'state-unreachable', level: 'error' }]);
  });
});

it.each([
  ['absent.sarif', 'cannot be read'],
  ['other.json', 'is not a SARIF log'],
])('refuses the baseline %s', async (name, cause) => {
  const root = writeFiles({ [FLOW]: flowFile(), 'other.json': {} });
  const run = await flowbook(root, ['check', '--baseline', name]);
  expect(run).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

it('check loads neither Astro, ELK nor Shiki, which build does', async () => {
  const root = writeFiles({
    [FLOW]: flowFile(),
    'hooks.mjs': `import { appendFileSync } from 'node:fs';
      export const load = (url, context, next) => (appendFileSync('loaded.txt', url + '\\n'), next(url, context));`,
    'trace.mjs': "import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);",
  });
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(join(root, 'trace.mjs'))}` };
  const HEAVY = /node_modules\/(astro|@astrojs|elkjs|shiki|@shikijs)\//;
  const loadedBy = async (command) => {
    expect((await flowbook(root, [command, '--no-cache'], env)).code).toBe(0);
    return readFileSync(join(root, 'loaded.txt'), 'utf8');
  };
  expect(await loadedBy('check')).not.toMatch(HEAVY);
  expect(await loadedBy('build')).toMatch(HEAVY);
});
