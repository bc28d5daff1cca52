// The yardstick for `check`: parses the graphs with `yaml` on one thread, and does no more.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';

for (const path of readdirSync('graphs', { recursive: true })) {
  if (path.endsWith('.yaml') && !path.endsWith('.lock.yaml')) parse(readFileSync(`graphs/${path}`, 'utf8'));
}
