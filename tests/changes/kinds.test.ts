import { describe, expect, it } from 'vitest';
import { FAILOVER } from '../runbook/fixtures.ts';
import { header } from '../support/project.ts';
import { dot, LOAN, workflowFile } from '../workflow/fixtures.ts';
import { changeOf, changesOf, linesOf, marksOf, outcomesOf } from './support.ts';

describe('a nav', () => {
  const page = (route, more) => ({ route, kind: 'screen', frame: 'app', ...more });
  const link = (to, how = 'link') => ({ from: 'start', to, how, label: 'Go' });
  const nav = (more) => ({
    'graphs/app/en.json': {},
    'graphs/app/nav.yaml': {
      ...header('nav', 'app'),
      locale: 'en',
      catalog: 'en.json',
      frames: { app: { title: 'App' } },
      facts: { admin: { values: [false, true] } },
      personas: { guest: { facts: { admin: false } }, boss: { facts: { admin: true } } },
      pages: { start: page('/'), bills: page('/bills'), help: page('/help') },
      entries: [link('bills'), link('help')],
      goals: [{ id: 'pay', page: 'bills', for: ['guest', 'boss'], within: 1 }],
      ...more,
    },
  });
  const guarded = nav({
    pages: { start: page('/'), bills: page('/bills', { opensFor: 'admin' }), help: page('/help') },
  });

  it('tells who lost or gained a page, and so a goal', async () => {
    expect(outcomesOf(await changeOf(nav(), guarded))).toEqual([
      'pagesLost guest bills',
      'goalMissed pay guest',
    ]);
    expect(outcomesOf(await changeOf(guarded, nav()))).toEqual([
      'pagesGained guest bills',
      'goalMet pay guest',
    ]);
  });

  it('draws pages and links that came and went', async () => {
    const after = nav({
      pages: { faq: page('/faq'), start: page('/'), bills: page('/bills') },
      entries: [link('faq'), link('bills')],
    });
    expect(marksOf(await changeOf(nav(), after))).toEqual([
      'page faq: added',
      'page help: removed',
      'page start > page faq: added',
      'page start > page help: removed',
    ]);
  });

  it('counts the order of a menu, but not of pages or links', async () => {
    const shuffled = nav({
      pages: { help: page('/help'), bills: page('/bills'), start: page('/') },
      entries: [link('help'), link('bills')],
    });
    expect(await changesOf(nav(), shuffled)).toEqual([]);
    const menu = (...pages) => nav({ entries: pages.map((to) => link(to, 'menu')) });
    expect(linesOf(await changeOf(menu('bills', 'help'), menu('help', 'bills')))).toEqual([
      expect.stringContaining(': order '),
    ]);
  });
});

describe('a domain', () => {
  const text = { type: 'string' };
  const domain = (more, file = 'domain') => ({
    [`graphs/api/${file}.yaml`]: { ...header('domain', 'api'), ...more },
  });
  const bike = (fields, more) => ({ entities: { Bike: { fields, ...more } } });

  it('tells of fields, actions and refusals', async () => {
    const change = await changeOf(
      domain({
        ...bike({ id: text, size: text }),
        actions: { park: { route: 'POST /a', refusals: { FULL: { status: 409 }, FAR: {} } }, ring: {} },
      }),
      domain({
        ...bike({ id: { type: 'integer' }, bell: text }),
        actions: { park: { route: 'PUT /a', refusals: { FULL: { status: 423 } } } },
      }),
    );
    expect(linesOf(change)).toEqual([
      'entity Bike / field id: type string => integer',
      'entity Bike / field bell: added',
      'entity Bike / field size: removed',
      'action park: route POST /a => PUT /a',
      'action park / refusal FULL: status 409 => 423',
      'action park / refusal FAR: removed',
      'action ring: removed',
    ]);
    expect(marksOf(change)).toEqual(
      expect.arrayContaining(['Bike [bell]: added', 'action park [FAR]: removed']),
    );
  });

  it('tells of an invariant marked as broken', async () => {
    const version = (more) => domain({ invariants: [{ id: 'one', rule: 'One rider a bike.', ...more }] });
    expect(outcomesOf(await changeOf(version(), version({ holds: false })))).toEqual(['markedBroken one']);
  });

  it.each([
    ['masked', 'hunter2'],
    ['deleted', undefined],
  ])('keeps back the old sample of a field that became secret, now %s', async (_, now) => {
    const version = (sensitivity, pin) =>
      domain(
        bike(
          { pin: { ...text, sensitivity, default: pin, examples: pin && [pin] } },
          { examples: pin && [{ pin }] },
        ),
      );
    const { parts } = await changeOf(version(undefined, 'hunter2'), version('credential', now));
    expect(JSON.stringify(parts)).toContain('isWithheld');
    expect(JSON.stringify(parts)).not.toContain('hunter2');
  });

  it('shows a plain default on both sides', async () => {
    const version = (gears) => domain(bike({ gears: { default: gears } }));
    expect(linesOf(await changeOf(version(3), version(7)))).toEqual([
      'entity Bike / field gears: default 3 => 7',
    ]);
  });

  it('sees no change in an entity that moves to another file', async () => {
    const after = { ...domain({}), ...domain(bike({ size: text, id: text }), 'bikes') };
    expect(await changesOf(domain(bike({ id: text, size: text })), after)).toEqual([]);
  });
});

describe('a workflow', () => {
  const workflow = (statements, prose = '') => ({
    'graphs/loan.md': workflowFile(`${prose}\n${dot(statements)}`),
  });

  it('tells of a gate that is gone, and draws the moves', async () => {
    const after = LOAN.replace('terms,climate', 'terms').replace('backlog -> cancelled', 'crating -> done');
    const change = await changeOf(workflow(LOAN), workflow(after));
    expect(outcomesOf(change)).toEqual(['gatesDropped backlog → crating climate']);
    expect(marksOf(change)).toEqual([
      'backlog > crating: changed',
      'backlog [Cancelled]: removed',
      'crating > done: added',
    ]);
  });

  it('sees no change in reformatted Markdown or in a comment', async () => {
    const typed = '* *Lend* it\n\n|a|b|\n|-|-|\n|1|2|\n';
    const formatted = '<!-- Tidied -->\n\n- _Lend_ it\n\n| a   | b   |\n| --- | --- |\n| 1   | 2   |\n';
    expect(await changesOf(workflow(LOAN, typed), workflow(LOAN, formatted))).toEqual([]);
  });

  it('compares its prose as text, and its graph as a graph', async () => {
    const relaid = `// A comment\n${LOAN.replace('crating -> transit -> done', 'transit->done; crating->transit')}`;
    expect(await changesOf(workflow(LOAN, 'Lend it.'), workflow(relaid, 'Lend\nit.'))).toEqual([]);
    expect(linesOf(await changeOf(workflow(LOAN, 'Lend it.'), workflow(LOAN, 'Keep it.')))).toEqual([
      'graph: prose Lend it. => Keep it.',
    ]);
  });
});

describe('a runbook', () => {
  const edited = (from, to) =>
    changeOf({ 'graphs/a.yaml': FAILOVER }, { 'graphs/a.yaml': FAILOVER.replace(from, to) });

  it.each([
    [
      'risk: read-only',
      'risk: reversible-write',
      ['riskRaised confirm'],
      'step confirm: risk read-only => reversible-write',
    ],
    ['risk: irreversible', 'risk: destructive', [], 'step promote: risk irreversible => destructive'],
    ['requires_approval: true', '', ['approvalDropped promote'], 'step promote: needsApproval true => '],
    ['--timeout 5', '--timeout  5', [], expect.stringMatching(/^step confirm: command .*--timeout {2}5$/)],
  ])('tells when %s changes', async (from, to, outcomes, line) => {
    const change = await edited(from, to);
    expect(outcomesOf(change)).toEqual(outcomes);
    expect(linesOf(change)).toEqual([line]);
  });

  it('tells of a dangerous step that is new', async () => {
    const change = await edited(
      '    - id: settle',
      '    - { id: wipe, kind: action, title: Wipe, risk: destructive }\n$&',
    );
    expect(outcomesOf(change)).toEqual(['dangerAdded wipe']);
    expect(marksOf(change)).toEqual([
      'repoint > settle: removed',
      'repoint > wipe: added',
      'wipe > settle: added',
      'wipe: added',
    ]);
  });
});
