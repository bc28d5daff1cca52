import type { App } from '../anchors/app.ts';
import { targetOf } from '../anchors/model.ts';
import type { Report } from '../findings/finding.ts';
import { Reader } from '../read/reader.ts';
import { evidenceElement, isGap, isProof } from './model.ts';
import type { Evidence, Need, Needs, NeedStanding, RatedNeed, Verdict } from './model.ts';
import { readBinding, scenarioFault } from './read-binding.ts';

/** Looks up each need's evidence in the app, if there is one to look in. Nothing is run. */
export function rateNeeds(needs: Needs, flow: string, app: App | undefined, report: Report): RatedNeed[] {
  const verdictOn = (need: Need, item: Evidence): Verdict => {
    if (!needs.understood) return 'unchecked';
    if (item.file === undefined) return item.invalid ? 'invalid' : 'valid';
    if (!app) return 'unchecked';
    const fault = faultInApp(item, item.file, flow, app);
    if (fault === undefined) return 'valid';
    report('evidence-unresolved', item.place, fault, { element: evidenceElement(need, item) });
    return 'invalid';
  };
  return needs.items.map((need) => {
    const evidence = need.evidence.map((item) => ({ ...item, verdict: verdictOn(need, item) }));
    return { ...need, evidence, standing: isGap(need) ? 'gap' : standingOn(evidence, needs.understood) };
  });
}

function standingOn(evidence: RatedNeed['evidence'], understood: boolean): NeedStanding {
  const has = (wanted: Verdict): boolean => evidence.some(({ verdict }) => verdict === wanted);
  if (!understood) return 'unchecked';
  if (has('invalid') || !evidence.some(isProof)) return 'unbacked';
  return has('unchecked') ? 'unchecked' : 'met';
}

function faultInApp(
  { kind, value, name }: Evidence,
  where: string,
  flow: string,
  app: App,
): string | undefined {
  const target = targetOf(where);
  const { path } = target;
  const fault = app.faultOf(target);
  if (fault !== undefined) return fault;
  if (kind === 'scenario')
    return scenarioFault(readBinding(new Reader(app.project), path), path, value, flow);
  const sought = kind === 'setting' ? value : name;
  if (sought === undefined) return undefined;

  const file = app.open(path);
  if (typeof file === 'string') return file;
  // The graph's text has been composed, as all that flowbook reads is.
  const text = file.text.normalize();
  if (kind === 'setting') return setsVariable(text, sought) ? undefined : `"${path}" does not set ${sought}.`;
  if (kind === 'test') return hasTest(text, sought) ? undefined : `"${path}" has no test "${sought}".`;
  return hasWord(text, sought) ? undefined : `"${path}" does not hold the word "${sought}".`;
}

/** How much of the text on each side of a match is looked at. */
const MARGIN = 200;

/** Whether `sought` occurs with text before and after it that `fits` accepts. */
function occurs(text: string, sought: string, fits: (before: string, after: string) => boolean): boolean {
  if (sought === '') return false;
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + sought.length)) {
    const end = at + sought.length;
    if (fits(text.slice(Math.max(0, at - MARGIN), at), text.slice(end, end + MARGIN))) return true;
  }
  return false;
}

const WORD_CHARACTER = /[\p{L}\p{N}_$]/u;
const standsAlone = (before: string, after: string): boolean =>
  !WORD_CHARACTER.test(before.slice(-1) + after.slice(0, 1));

const hasWord = (text: string, word: string): boolean => occurs(text, word, standsAlone);

function hasTest(text: string, name: string): boolean {
  const isFunction = (before: string, after: string): boolean =>
    standsAlone(before, after) && (/^\s*\(/.test(after) || /\b(def|fn|func?|function|sub) +$/.test(before));
  const isQuoted = (quote: string): boolean =>
    [name, name.replaceAll(quote, `\\${quote}`)].some((inner) => text.includes(quote + inner + quote));
  return ['"', "'", '`'].some(isQuoted) || occurs(text, name, isFunction);
}

const setsVariable = (text: string, name: string): boolean =>
  occurs(text, name, (before, after) => {
    const lead = before.split(/[\r\n]/).at(-1)!;
    return /^\s*(export\s+|-\s+["']?)?$/.test(lead) && /^[ \t]*[=:]/.test(after);
  });
