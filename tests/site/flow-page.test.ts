import { beforeAll, describe, expect, it } from 'vitest';
import { brokenLinks } from '../support/links.ts';
import { flowFile } from '../support/project.ts';
import { shopFiles } from '../support/shop.ts';
import { buildSite } from '../support/site.ts';

describe('a flow that is in order', () => {
  let site;
  beforeAll(async () => (site = await buildSite(shopFiles(), ['--base', 'a b/c'])));

  it('tells the story, the endings and the guarantees', () => {
    const text = site.read('flows/shop.pay/index.md');
    for (const words of [
      '1 guarantee holds in all 7 situations',
      'Starting situation: the card is valid.',
      'What this changes: Your card is charged.',
      'Press “Pay now”',
      'Your marmalade',
      'Failure, sent back',
      'An old card never pays',
      'Should we take wallets?',
    ]) {
      expect(text).toContain(words);
    }
    expect(text).not.toMatch(/## (Scope|Findings|Rules)/);
  });

  it('links to the action, the refusal and the started flow, and back', () => {
    const text = site.read('flows/shop.pay/index.md');
    expect(text).toMatch(/\[`chargeCard`\]\(\/a%20b\/c\/domains\/shop.api\/#/);
    expect(text).toMatch(/\[`CARD_EXPIRED`\]\(\/a%20b\/c\/domains\/shop.api\/#/);
    expect(site.read('flows/depot.ship/index.md')).toContain(
      '[Pay for a basket](/a%20b/c/flows/shop.pay/#state-charging)',
    );
    expect(site.read('index.md')).toContain('How the flows connect');
    expect(site.read('decisions/index.md')).toContain('Should we take wallets?');
    expect(brokenLinks(site.out, '/a%20b/c/')).toEqual([]);
  });

  it('says that a story was derived', () => {
    expect(site.read('flows/depot.ship/index.md')).toContain('This flow names no main story.');
  });

  it('gives the facts in graphs.json', () => {
    expect(JSON.parse(site.read('graphs.json')).graphs.find(({ id }) => id === 'shop.pay')).toMatchObject({
      url: 'flows/shop.pay/',
      states: 4,
      configurations: '7',
      story: ['basket', 'charging', 'paid'],
      assertions: [{ id: 'no-old-card', verdict: 'holds' }],
      anchors: { unlocked: 1 },
    });
  });
});

describe('a flow with faults', () => {
  const faulty = (transition) =>
    flowFile({
      context: { open: { values: [false, true], initial: false } },
      effects: { unlock: { set: { open: true } } },
      states: {
        start: { on: { GO: transition, SKIP: { target: 'lost', guard: 'open' } } },
        lost: { type: 'final' },
        done: { type: 'final' },
      },
      assertions: [{ id: 'stays-shut', never: 'open' }],
    });

  it('shows the counterexample, and what is never reached or taken', async () => {
    const site = await buildSite({ 'graphs/a/flow.yaml': faulty({ target: 'done', effect: ['unlock'] }) });
    const text = site.read('flows/demo/index.md');
    for (const words of [
      '1 guarantee broken',
      'How it breaks',
      '`open = true`',
      'Never reached',
      'Never taken',
    ]) {
      expect(text).toContain(words);
    }
    expect(JSON.parse(site.read('graphs.json')).graphs[0].assertions).toEqual([
      { id: 'stays-shut', verdict: 'broken', events: ['GO'] },
    ]);
  });

  it('claims nothing when a misspelt key was dropped', async () => {
    const site = await buildSite({ 'graphs/a/flow.yaml': faulty({ target: 'done', efect: ['unlock'] }) });
    expect(site.read('flows/demo/index.md')).toContain('Unproved');
    expect(site.read('flows/demo/index.md') + site.read('index.md')).not.toMatch(/\bholds?\b/i);
  });
});

it('keeps a page from growing with the site', async () => {
  const sizeAmong = async (count) => {
    const files = Array.from({ length: count }, (_, n) => [
      `graphs/area${n % 2}/f${n}/flow.yaml`,
      flowFile({ id: `f${1000 + n}` }),
    ]);
    return (await buildSite(Object.fromEntries(files))).read('flows/f1000/index.html').length;
  };
  expect((await sizeAmong(240)) / (await sizeAmong(60))).toBeLessThan(1.01);
});
