import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'flowbook-tests-'));
  provide('scratch', scratch);
  process.env.XDG_CACHE_HOME = join(scratch, 'cache');
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  return () => rmSync(scratch, { recursive: true, force: true });
}
