import type { Place, Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';

/** Gives the index of a name. For an unknown one it reports a load error and gives -1. */
export type Find = (name: string, place: Place, element: string) => number;

export function finder(noun: string, names: string[], report: Report): Find {
  const indexes = new Map(names.map((name, index) => [name, index]));
  return (name, place, element) => {
    const index = indexes.get(name);
    if (index === undefined) {
      report('load', place, `There is no ${noun} "${name}".${didYouMean(name, names)}`, { element });
    }
    return index ?? -1;
  };
}
