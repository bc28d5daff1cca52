// Builds or serves this repository as an Astro site.
process.env.ASTRO_TELEMETRY_DISABLED = '1';
const { build, dev, preview } = await import('astro');

// Astro warns that src/pages is absent, and counts no pages. Every page here comes from the integration.
const quiet = { logLevel: 'error', devToolbar: { enabled: false } } as const;

async function serve(): Promise<number> {
  if (process.argv.includes('--dev')) return (await dev(quiet)).address.port;
  console.log('Building the sample site…');
  await build(quiet);
  return (await preview(quiet)).port;
}

console.log(`The sample site is at http://localhost:${await serve()}/ (Ctrl+C stops it).`);

export {};
