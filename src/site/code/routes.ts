import { page, type Route } from '../route.ts';
import type { Site } from '../site.ts';
import FindingsPage from './FindingsPage.astro';
import GapsPage from './GapsPage.astro';
import { FINDINGS_PATH, GAPS_PATH } from './look-up.ts';

export function codeRoutes({ book, t }: Site): Route[] {
  if (!book.code) return [];
  const findings = { path: FINDINGS_PATH, title: t('site.findings'), description: t('findings.intro') };
  const gaps = { path: GAPS_PATH, title: t('gaps.title'), description: t('gaps.intro') };
  return [
    page({ ...findings, unsearched: true }, FindingsPage, {}),
    page({ ...gaps, unsearched: true }, GapsPage, {}),
  ];
}
