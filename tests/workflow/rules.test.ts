import { describe, expect, it } from 'vitest';
import { bookOf, rulesOf } from '../support/project.ts';
import { dot, fence, read, workflowFile } from './fixtures.ts';

const BASE = 'backlog -> work -> done\n';
const REVIEWER = 'agent=reviewer, prompt="@skill:judge"';
const inline = (lines) =>
  fence('yaml', `states:\n- backlog\n- done\ntransitions:\n- {from: backlog, to: done}\n${lines}`);

describe('each rule fires, and not on a near miss', () => {
  it.each([
    ['syntax', 'work -- done', 'work->done'],
    ['syntax', 'work ->', 'work'],
    ['syntax', 'in progress -> done', 'work -> "in progress" -> done'],
    ['syntax', `c [${REVIEWER}, on=work,done]`, `c [${REVIEWER}, on=[work,done]]`],
    ['unknown-state', `held [${REVIEWER}, from="work,wrok"]`, `held [${REVIEWER}, from="work"]`],
    ['wildcard-edge', '* -> done', 'work -> done'],
    ['after-done', 'done -> filed', 'work -> filed'],
    ['misplaced', 'work [from="backlog"]', `work [${REVIEWER}, from="backlog"]`],
    [
      'misplaced',
      `backlog [${REVIEWER}, shape=Mdiamond, from=work]`,
      `backlog [${REVIEWER}, shape=Mdiamond]`,
    ],
    ['misplaced', `work [${REVIEWER}, applies_to=ui]`, `c [${REVIEWER}, applies_to=ui, on=work]`],
    [
      'misplaced',
      'work [agent=coder, prompt="@skill:x", on=done]',
      'c [agent=coder, prompt="@skill:x", on=done]',
    ],
    ['attribute', 'work [label=Work]', 'work [shape=box]'],
    ['attribute', 'work -> done [applies_to=ui]', 'work -> done [parallel=2]'],
    ['attribute', 'work -> done [prompt="@skill:x"]', `work -> done [${REVIEWER}]`],
    ['outdated', 'work [actor=reviewer]; done [actor=reviewer]', 'work [agent=reviewer]'],
    ['outdated', 'work [model=large]', 'work [on_enter_agent=triage]'],
    ['outdated', 'work -> done [reviewer_skill=x]', 'work -> done [agent=other, prompt="@skill:x"]'],
    ['start', 'work -> backlog', 'work -> work'],
    ['unreachable', 'lost', `c [${REVIEWER}, on="*"]`],
    ['unknown-scope', `c [${REVIEWER}, on=dnoe]`, `c [${REVIEWER}, on=done]`],
    ['no-skill', 'work [agent=executor]', 'work [agent=executor, prompt="@skill:x"]'],
    [
      'gate-refires',
      `work -> test -> work; c [${REVIEWER}, on=work]`,
      `backlog -> done; c [${REVIEWER}, on=done]`,
    ],
  ])('%s: %s', async (rule, bad, good) => {
    expect((await read(dot(BASE + bad))).rules).toEqual([`workflow-${rule}`]);
    expect((await read(dot(BASE + good))).rules).toEqual([]);
  });

  it.each([
    ['no-end', dot('backlog -> a -> b -> a')],
    ['start', dot('open -> done')],
    ['undescribed', fence('dot', 'digraph { backlog -> done }')],
    ['unknown-state', inline('- {from: backlog, to: dnoe}')],
    ['wildcard-edge', inline('- {from: "*", to: done}')],
    ['syntax', inline('- from: backlog\n  to: done')],
    ['syntax', inline('- {from: backlog, to: done, reviewer_skill: "a,b"}')],
    ['metadata', `${dot(BASE)}\n${fence('yaml', 'guardrails:\n  nevr: [x]')}`],
    ['metadata', dot(BASE), { scope: undefined }],
    ['metadata', dot(BASE), { name: 'other' }],
    ['metadata', dot(BASE), { tags: '[open' }],
    ['description', dot(BASE), { description: 'Goes backlog → plan->done.' }],
  ])('%s: %j %j', async (rule, body, matter) => {
    const { workflow, rules } = await read(body, matter);
    expect([workflow.kind, rules]).toEqual(['workflow', [`workflow-${rule}`]]);
  });

  it('accepts the same files once mended', async () => {
    const mended = inline('- {from: backlog, to: done, reviewer_skill: "a"} # again');
    expect((await read(mended, { description: 'Goes backlog → done.' })).rules).toEqual([]);
  });

  it.each([
    ['project', ['workflow-category']],
    ['system', []],
  ])('a category claimed again in the scope %s', async (scope, rules) => {
    const other = workflowFile(dot(BASE), { name: 'other', scope });
    expect(
      rulesOf(await bookOf({ 'graphs/loan.md': workflowFile(dot(BASE)), 'graphs/other.md': other })),
    ).toEqual(rules);
  });

  it('points at the attribute and offers the likely name', async () => {
    const [finding] = (await read(dot(`${BASE}c [on=dnoe, ${REVIEWER}]`))).findings;
    expect(finding.place).toEqual({ file: 'graphs/loan.md', line: 12, column: 4 });
    expect(finding.message).toContain('Did you mean "done"?');
  });
});

describe('what cannot be read is a load error', () => {
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n');
  const crowd = many(900, (n) => `w${n} [agent=a, prompt="@skill:x"]`);

  it.each([
    ['has no graph', 'Only words.'],
    ['has no states', dot('')],
    ['string is never closed', dot('a [prompt="x]')],
    ['comment is never closed', dot('/* '.repeat(100_000))],
    ['"[" is never closed', dot('a [agent=x\nb -> c')],
    ['64 levels', dot('{'.repeat(100_000))],
    ['2000 states', dot(many(2001, (n) => `s${n}`))],
    ['20000 transitions', dot(`a${' -> a'.repeat(100_000)}`)],
    ['20000 transitions', dot(`${crowd}\n${many(900, (n) => `p${n} [${REVIEWER}, from="*"]`)}`)],
    ['5 MB', dot(`a${' -> a'.repeat(1000)}\n${many(900, (n) => `r${n} [${REVIEWER}, on="*"]`)}`)],
  ])('%s', async (message, body) => {
    const { workflow, findings } = await read(body);
    expect(workflow).toBeUndefined();
    expect(findings.find(({ rule }) => rule === 'load').message).toContain(message);
  });

  it('refuses front matter that never closes', async () => {
    expect(rulesOf(await bookOf({ 'graphs/loan.md': '---\ntype: workflow\n' }))).toEqual(['load']);
  });
});
