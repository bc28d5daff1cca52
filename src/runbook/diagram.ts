import type { Diagram, DiagramEdge, DiagramLine, DiagramNode, Tone } from '../diagram/diagram.ts';
import { indexBy } from '../process/index-by.ts';
import { followsWay } from '../process/walk.ts';
import type { Translate } from '../words/index.ts';
import { isDangerous, isForward, type End, type Route, type Runbook, type Step } from './model.ts';
import { routeLabel } from './route-label.ts';

const END_TONES: Record<End, Tone> = {
  'end:success': 'success',
  'end:failed': 'danger',
  'end:aborted': 'neutral',
};

/** `hrefOf` gives the link to a step. Without it nothing links, as suits a file. */
export function runbookDiagram(runbook: Runbook, t: Translate, hrefOf?: (key: string) => string): Diagram {
  const { title, steps, ends, story } = runbook;
  const onStory = new Set(story);
  const isSpine = followsWay(story);
  const labelOf = (step: Step, route: Route): string =>
    route.kind === 'retry' ? t('runbook.retryUpTo', { count: step.retries! }) : routeLabel(step, route, t);
  const idOf = (step: Step, route: Route): string => `${step.key}/${route.kind}/${route.label ?? ''}`;

  function nodeOf(step: Step): DiagramNode {
    const { key, kind, risk } = step;
    const lines: DiagramLine[] = step.routes
      .filter(({ to }) => to === key)
      .map((route) => ({ text: labelOf(step, route), icon: 'loop', transitions: [idOf(step, route)] }));
    if (step.needsApproval) lines.unshift({ text: t('runbook.needsApproval'), tone: 'warning' });
    if (step.faults.length > 0) lines.unshift({ text: t('runbook.hasErrors'), tone: 'danger' });
    return {
      id: key,
      title: `${step.number}. ${step.title}`,
      shape: kind === 'decision' ? 'choice' : kind === 'escalate' ? 'exit' : 'step',
      caption: [t(`runbook.kind.${kind ?? 'unknown'}`), risk && t(`runbook.risk.${risk}`), step.to]
        .filter(Boolean)
        .join(' · '),
      href: hrefOf?.(key),
      tone: isDangerous(risk) ? 'danger' : kind === 'escalate' ? 'warning' : undefined,
      start: step.number === 1,
      spine: onStory.has(key),
      marks: step.reachable ? [] : ['unreachable'],
      lines,
    };
  }

  function edgesFrom(step: Step): DiagramEdge[] {
    const leaving = step.routes.filter(({ to }) => to !== undefined && to !== step.key);
    const routesTo = indexBy(leaving, ({ to }) => to!);
    return [...new Set(leaving.map(({ to }) => to!))].map((to) => {
      const routes = routesTo(to);
      const isPlain = routes.every(({ kind }) => kind === 'next');
      return {
        from: step.key,
        to,
        label: isPlain ? undefined : routes.map((route) => labelOf(step, route)).join(' / '),
        tone: routes.every(({ kind }) => kind === 'fail') ? 'danger' : undefined,
        dashed: routes.every(({ kind }) => kind === 'rollback'),
        spine: routes.some(isForward) && isSpine(step.key, to),
        transitions: routes.map((route) => idOf(step, route)),
      };
    });
  }

  const exits = ends.map((id): DiagramNode => ({
    id,
    title: t(`runbook.${id}`),
    shape: 'exit',
    tone: END_TONES[id],
    spine: onStory.has(id),
  }));
  return { title, nodes: [...steps.map(nodeOf), ...exits], edges: steps.flatMap(edgesFrom) };
}
