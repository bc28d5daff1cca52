// The integration's way in: builds or serves the working folder as an Astro site with flowbook mounted in it.
import { build, dev } from 'astro';
import flowbook from 'flowbook';

const config = { configFile: false, integrations: [flowbook()], logLevel: 'error' };
if (process.argv.includes('--dev')) {
  const { address } = await dev({ ...config, server: { host: '127.0.0.1', port: 0 } });
  console.error(`Serving at http://127.0.0.1:${address.port}/`);
} else await build(config);
