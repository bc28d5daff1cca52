import { expect, it } from 'vitest';
import { compareWithBaseline } from '../../src/findings/baseline.ts';
import { exitCodeOf, startOf } from '../../src/findings/finding.ts';
import { fingerprintsOf } from '../../src/findings/fingerprint.ts';
import { ruleReference } from '../../src/findings/rule-reference.ts';
import { RULES } from '../../src/findings/rules/index.ts';

const finding = (message, rule = 'schema') => ({
  rule,
  level: 'error',
  message,
  place: startOf('flow.yaml'),
  graph: 'flow:demo',
  element: 'states/a',
});
const baselineOf = (findings) =>
  new Map(fingerprintsOf(findings).map((id, index) => [id, findings[index].message]));

it('gives findings about one element fingerprints of their own', () => {
  expect(new Set(fingerprintsOf([finding('a'), finding('a'), finding('b')])).size).toBe(3);
});

it('tells which of two findings about one element is the new one', () => {
  const compared = compareWithBaseline([finding('new'), finding('old')], baselineOf([finding('old')]));
  expect(compared.map(({ level }) => level)).toEqual(['error', 'warning']);
});

it('never excuses a load error', () => {
  const findings = [finding('a', 'load')];
  const compared = compareWithBaseline(findings, baselineOf(findings));
  expect([compared[0].level, exitCodeOf(compared, false)]).toEqual(['error', 1]);
});

it('lists every rule in the reference, with its level', () => {
  const reference = ruleReference();
  for (const [id, { level }] of Object.entries(RULES))
    expect(reference).toContain(`| \`${id}\` | ${level} |`);
});
