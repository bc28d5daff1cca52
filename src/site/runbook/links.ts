import { sectionId } from '../urls.ts';

/** A step is a state to the player, so its id on the page is a state's. */
export const stepId = (key: string): string => sectionId('state', key);

export const stepHref = (key: string): string => `#${stepId(key)}`;
