// Loaded into a build. Kills its whole process group once KILL_AFTER renames have touched the site or a draft
// of it. With SITE_IS_BUSY the site's own folder cannot be renamed, as on Windows while a server has it open.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { renameSync } = fs;
let renamesLeft = Number(process.env.KILL_AFTER);

fs.renameSync = (from, to) => {
  if (process.env.SITE_IS_BUSY && from.endsWith('/dist')) throw new Error('busy');
  renameSync(from, to);
  const isOfSwap = /\.flowbook-\d+\.(ready|old)/.test(from + to);
  if (isOfSwap && --renamesLeft === 0) process.kill(-process.pid, 'SIGKILL');
};
syncBuiltinESMExports();
