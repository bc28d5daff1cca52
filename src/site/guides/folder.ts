import { realpathSync } from 'node:fs';
import type { Project } from '../../read/project.ts';

/** The guides' folder as a project of its own, so that no path or link leads a read out of it. */
export const asProject = (folder: string): Project => ({
  root: folder,
  graphs: '.',
  readable: [realpathSync(folder)],
});
