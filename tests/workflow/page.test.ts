import { afterAll, describe, expect, it } from 'vitest';
import { describeInBrowser, openPage, pageProblems } from '../support/browser.ts';
import { buildSite, serve } from '../support/site.ts';
import { dot, fence, GUARDRAILS, LOAN, workflowFile } from './fixtures.ts';

const PROSE = `# Lending art

<script>alert(1)</script> ![A crate](https://example.com/crate.png) [run](javascript:alert(1))
See [the return](./return.md), [old notes](../notes.md), [fees](#fees) and [the insurer](https://example.com/).
Also [[return]] or [[elsewhere]].

${dot(LOAN)}

# Fees

| Size | Fee |
|:-:|--:|
| Small | 10 |

#### Paying

${fence('sh', 'echo "paid"')}

## Environment

${GUARDRAILS}`;

const site = await buildSite({
  'graphs/loan.md': workflowFile(PROSE),
  'graphs/return.md': workflowFile(dot('backlog -> "<b>back home</b>" -> done'), {
    name: 'return',
    applies_to: 'returns',
  }),
});
const html = site.read('workflows/loan/index.html');

describe("a workflow's page", () => {
  it('tells the goal, performers, gates, skills and guardrails', () => {
    const text = site.read('workflows/loan/index.md');
    for (const part of [
      'Lend a painting',
      'art-handler',
      '`receipt`',
      'only for abroad',
      '`pad`',
      'Wear gloves',
    ]) {
      expect(text).toContain(part);
    }
    expect(JSON.parse(site.read('graphs.json')).graphs[0]).toMatchObject({
      id: 'loan',
      states: 6,
      transitions: 7,
    });
  });

  it('lets no markup, image or style through', () => {
    expect(html).toContain('&lt;script&gt;alert(1)');
    expect(html).toContain('<a href="https://example.com/crate.png">A crate</a>');
    expect(html).not.toMatch(/<img|href="javascript| style=/);
    expect(site.read('workflows/return/index.html')).not.toMatch(/<b>back/i);
  });

  it('keeps only the links that lead somewhere', () => {
    expect(html).toContain('Also <a href="/workflows/return/">return</a> or <code>elsewhere</code>.');
    expect(html).toContain(
      '<a href="/workflows/return/">the return</a>, old notes, <a href="#note-fees">fees</a>',
    );
  });

  it("puts headings below the page's own, drops emptied ones and highlights fences", () => {
    expect(html).toContain('<h3 id="note-fees">');
    expect(html).toContain('<h4 id="note-paying">');
    expect(html).not.toContain('Environment');
    expect(html).toMatch(/<span class="t-\w+">echo/);
  });
});

describeInBrowser("a workflow's page in a browser", (browser) => {
  const server = serve(site.out);
  afterAll(async () => (await server).close());

  it('plays in the player', async () => {
    const { page, close } = await openPage(browser(), `${(await server).url}workflows/loan/play/`);
    await page.getByRole('button', { name: 'Next', exact: true }).click();
    await expect.poll(() => page.getByText('Performed by: art-handler').first().isVisible()).toBe(true);
    await close();
  });

  it('passes the shared checks', async () => {
    expect(await pageProblems(browser(), `${(await server).url}workflows/loan/`)).toEqual([]);
  });
});
