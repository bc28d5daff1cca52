import type { AnchorStatus } from '../../anchors/model.ts';
import type { Level } from '../../findings/rules/index.ts';
import type { NeedStanding } from '../../needs/model.ts';

type Tone = 'success' | 'warning' | 'danger' | 'neutral';

export const ANCHOR_TONES: Record<AnchorStatus, Tone> = {
  unchanged: 'success',
  moved: 'warning',
  changed: 'danger',
  gone: 'danger',
  ambiguous: 'danger',
  unlocked: 'neutral',
  unchecked: 'neutral',
};

export const LEVEL_TONES: Record<Level, Tone> = { error: 'danger', warning: 'warning', note: 'neutral' };

export const NEED_TONES: Record<NeedStanding, Tone> = {
  met: 'success',
  gap: 'warning',
  unbacked: 'danger',
  unchecked: 'neutral',
};
