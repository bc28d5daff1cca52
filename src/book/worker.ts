import { serialize } from 'node:v8';
import type { LayOut } from '../diagram/elk.ts';
import type { Unit } from '../read/discover.ts';
import type { Project } from '../read/project.ts';

// Each task imports its own code, so that a worker loads only what its work needs.

/** Serialised here, so that the cache can keep the same bytes that cross between the threads. */
export async function load({ project, unit }: { project: Project; unit: Unit }): Promise<Uint8Array> {
  return serialize((await import('./load-unit.ts')).loadUnit(project, unit));
}

export const layOut: LayOut = async (input) => (await import('../diagram/elk.ts')).runElk(input);
