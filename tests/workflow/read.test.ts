import { describe, expect, it } from 'vitest';
import { eventsOf } from '../../src/flow/machine.ts';
import { startAt, step } from '../../src/flow/step.ts';
import { translator } from '../../src/words/index.ts';
import { workflowDiagram } from '../../src/workflow/diagram.ts';
import { workflowFacts } from '../../src/workflow/model.ts';
import { dot, fence, GUARDRAILS, LOAN, read } from './fixtures.ts';

const edgesOf = ({ transitions }) => transitions.map(({ from, to }) => `${from}>${to}`);
const gatesOf = ({ transitions }) =>
  Object.fromEntries(
    transitions.map(({ from, to, gates }) => [`${from}>${to}`, gates.map(({ skill }) => skill)]),
  );

describe('the meaning of a workflow', async () => {
  const { workflow, findings } = await read(`# Lending \`art\`\n\nWords.\n\n${dot(LOAN)}\n\n${GUARDRAILS}`);

  it('loads clean, and does not count declarations as states', () => {
    expect(findings).toEqual([]);
    expect(workflow).toMatchObject({
      id: 'loan',
      title: 'Lending art',
      goal: 'Lend a painting',
      start: 'backlog',
    });
    expect(workflowFacts(workflow)).toEqual({ states: 6, transitions: 7 });
    expect(workflow.declarations.map(({ role }) => role)).toEqual([
      'reviewer',
      'reviewer',
      'augmentation',
      'summary',
    ]);
    expect(workflow.declarations[3].mandatory).toBe(true);
    expect(structuredClone(workflow)).toEqual(workflow);
  });

  it("gates an edge by its own list, else its target's skill, then by scoped reviewers in order of skill", () => {
    expect(gatesOf(workflow)).toEqual({
      'backlog>crating': ['terms', 'climate'],
      'crating>transit': ['border'],
      'transit>done': ['receipt', 'border', 'cover'],
      'backlog>cancelled': [],
      'held>cancelled': [],
      'crating>held': ['why-held'],
      'transit>held': ['why-held'],
    });
    expect(workflow.transitions[0].atOnce).toBe(4);
    expect(workflow.transitions[1].gates[0].tags).toEqual(['abroad']);
  });

  it('lists the skills on the way to done, with augmentations', async () => {
    expect(workflow.skillsToDone).toEqual(['drive', 'pack', 'pad']);
    const aside = await read(
      dot('backlog -> done; backlog -> fix -> lost; fix [agent=a, prompt="@skill:glue"]'),
    );
    expect(aside.workflow.skillsToDone).toEqual([]);
  });

  it('takes guardrails as sentences, and out of the prose', () => {
    expect(workflow.guardrails).toEqual({
      always: ['Wear gloves: cotton, never latex.', 'Crate before noon, on a dry day.'],
      askFirst: [],
      never: ['Leave the van unlocked.'],
    });
    expect(workflow.prose).not.toContain('gloves');
  });

  it('plays its happy path, and resumes only where it paused', () => {
    const { flow, analysis } = workflow;
    expect(eventsOf(analysis.story.path)).toEqual(['TO_CRATING', 'TO_TRANSIT', 'TO_DONE']);
    const endOf = (...events) => events.reduce((at, event) => step(flow, at, event).to, startAt(flow)).state;
    expect(endOf('TO_CRATING', 'TO_HELD', 'RESUME')).toBe('crating');
    expect(endOf('TO_CRATING', 'TO_TRANSIT', 'TO_HELD', 'RESUME')).toBe('transit');
  });

  it('draws each transition once, with ways out folded into their states', () => {
    const { nodes, edges } = workflowDiagram(workflow, translator('en'));
    const drawn = [...edges, ...nodes.flatMap(({ lines }) => lines)].flatMap(
      ({ transitions }) => transitions,
    );
    expect(drawn.toSorted()).toEqual(workflow.transitions.map((_, index) => String(index)));
    expect(nodes.map(({ id }) => id)).not.toContain('cancelled');
  });
});

describe('notation', () => {
  it('reads assignments, block comments, defaults and subgraphs as no states', async () => {
    const { workflow, rules } = await read(
      dot(
        'label="x" /* a -> b\n */ node [agent=x]\nsubgraph s { goal="no"; backlog -> constructor } constructor -> 1 -> done',
      ),
    );
    expect(rules).toEqual([]);
    expect(workflow.states.map(({ id, agent }) => agent ?? id)).toEqual([
      'backlog',
      'constructor',
      '1',
      'done',
    ]);
    expect(workflow.goal).toBe('Lend a painting');
  });

  it('merges declarations, keeps repeated edges and prefers reviewer_skill', async () => {
    const { workflow } = await read(
      dot(`backlog [agent=a]; backlog [actor=c, agent=b]; backlog [agent=""]
        backlog -> done [agent=r, prompt="@skill:new", reviewer_skill="@skill:old"]; backlog -> done`),
    );
    expect(workflow.states[0].agent).toBe('b');
    expect(workflow.transitions.map(({ gates }) => gates.map(({ skill }) => skill))).toEqual([['old'], []]);
    expect(workflow.flow.states[0].transitions.map(({ event }) => event)).toEqual(['TO_DONE', 'TO_DONE__2']);
  });

  it('takes the first dot fence that is not quoted inside another', async () => {
    const { workflow } = await read(
      `\`\`\`\`md\n${dot('a -> b')}\n\`\`\`\`\n${dot('backlog -> done')}\n${dot('c -> d')}`,
    );
    expect(edgesOf(workflow)).toEqual(['backlog>done']);
  });

  it('takes inline states from the transitions when none are listed', async () => {
    const { workflow, rules } = await read(
      fence('yaml', 'transitions:\n- {from: backlog, to: done}\nsteps:\n- {name: x}'),
    );
    expect([rules, workflow.states.map(({ id }) => id)]).toEqual([[], ['backlog', 'done']]);
  });

  it('leaves comments out of the prose, unless they are code', async () => {
    const code = `Write \`<!-- a -->\`.\n${fence('html', '<!-- b -->')}`;
    const { workflow } = await read(
      `<!-- Ask\n\nlegal -->\n# Loans\nLend <!-- not sell -->it.\n${code}\n${dot('backlog -> done')}\n<!-- open`,
    );
    expect(workflow.title).toBe('Loans');
    expect(workflow.prose.trim()).toBe(`Lend it.\n${code}\n${dot('backlog -> done')}\n<!-- open`);
    expect(workflow.prose.split('\n')[workflow.graphLine]).toBe('```dot');
  });

  it('leaves out a fence that lies in a comment', async () => {
    const { workflow } = await read(
      `<!-- Old:\n${fence('sh', 'unlock --> vault')}\n-->\n${dot('backlog -> done')}`,
    );
    expect(workflow.prose.trim()).toBe(dot('backlog -> done'));
  });

  it('reads front matter that is not YAML, with hooks over create_review', async () => {
    const { workflow, rules } = await read(dot('backlog -> done'), {
      description: 'Two parts: "this" #1\n  and: that',
      create_review: 'old',
      hooks: '\n  - operation: create_review\n    skill: new',
    });
    expect(rules).toEqual([]);
    expect(workflow).toMatchObject({ description: 'Two parts: "this" #1 and: that', createReview: 'new' });
  });
});
