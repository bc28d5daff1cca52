import type { Playable } from './make-data.ts';

const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });

/** What stands above a player that is on its own: the flow's name for its users, and one sentence. */
export function shareText(graph: Playable): { title: string; sentence?: string } {
  const ui = graph.kind === 'flow' ? graph.ui : undefined;
  const [first] = sentences.segment(graph.summary?.replace(/\s+/g, ' ') ?? '');
  return { title: ui?.task?.[ui.locales[0]!] || graph.title, sentence: first?.segment.trim() };
}
