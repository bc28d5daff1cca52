import type { Report } from '../findings/finding.ts';
import type { RuleId } from '../findings/rules/index.ts';
import type { Anchor } from '../read/graph.ts';
import { leavesRoot, type App } from './app.ts';
import { targetOf, type RatedAnchor } from './model.ts';
import type { Trace } from './trace.ts';

const MOST_LINES_LISTED = 6;

/** Gives an anchor its status, and reports any that needs attention. */
export function rateAnchor(
  { anchor, written, entry, sighting }: Trace,
  app: App,
  report: Report,
): RatedAnchor {
  const { source, element, place } = anchor;
  const { path } = written;
  const say = (rule: RuleId, message: string): void => report(rule, place, message, { element });

  switch (sighting?.found) {
    case undefined: {
      const fault = app.faultOf(written);
      if (fault === undefined)
        return { ...anchor, status: entry ? 'unchanged' : 'unlocked', target: written };
      say('source-unresolved', fault);
      return { ...anchor, status: 'gone' };
    }
    case 'same': {
      const { line } = sighting;
      if (line === written.line) return { ...anchor, status: 'unchanged', target: written };
      say('anchor-moved', `The code at "${source}" has moved to line ${line}.`);
      return { ...anchor, status: 'moved', target: { path, line } };
    }
    case 'changed': {
      const { line } = sighting;
      const where = line === written.line ? '' : `, and is now at line ${line}`;
      const advice = 'If the graph is still right, run "flowbook anchors lock --accept".';
      say('anchor-changed', `The code at "${source}" has changed since it was locked${where}. ${advice}`);
      return { ...anchor, status: 'changed', target: { path, line } };
    }
    case 'several': {
      const { lines } = sighting;
      const listed =
        lines.slice(0, MOST_LINES_LISTED).join(', ') + (lines.length > MOST_LINES_LISTED ? ', …' : '');
      say(
        'anchor-ambiguous',
        `The code at "${source}" could now be any of lines ${listed}. Point at the right one.`,
      );
      return { ...anchor, status: 'ambiguous', target: { path } };
    }
    case 'nothing': {
      const advice =
        'Point at what does this now. If that has the same number, delete its row from the lock.';
      say('anchor-gone', `The code at "${source}" is no longer in that file. ${advice}`);
      return { ...anchor, status: 'gone', target: { path } };
    }
  }
}

export function uncheckedAnchor(anchor: Anchor): RatedAnchor {
  const target = targetOf(anchor.source);
  return { ...anchor, status: 'unchecked', target: leavesRoot(target.path) ? undefined : target };
}

/** Prose is full of things that look like paths, so only those that start at a folder of the app count. */
export function checkCitation({ source, element, place }: Anchor, app: App, report: Report): void {
  const target = targetOf(source);
  const top = target.path.split('/')[0]!;
  if (top === '.' || app.file(top) !== 'notFile') return;
  const fault = app.faultOf(target);
  if (fault) report('citation-unresolved', place, `This text cites "${source}", but ${fault}`, { element });
}
