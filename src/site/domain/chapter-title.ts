import type { Chapter } from '../../domain/chapters.ts';
import type { Translate } from '../../words/index.ts';

export function chapterTitle({ part, piece }: Chapter, t: Translate): string {
  if (!piece) return part ?? t('domain.general');
  const { of, number, count } = piece;
  const title =
    count > 1 ? t('domain.piece', { title: t(`domain.${of}`), number, count }) : t(`domain.${of}`);
  return part ? `${part}: ${title}` : title;
}
