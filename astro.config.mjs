import { defineConfig } from 'astro/config';
import flowbook from 'flowbook';

// The sample product. Its options are here, since a flowbook.yaml would apply to any graphs built from this folder.
export default defineConfig({
  // dist/ is left to the CLI, which will not write over a folder that it did not make.
  outDir: '.astro/site',
  integrations: [
    flowbook({
      title: 'Toolshed',
      description: 'A neighbourhood tool library, and the sample product of flowbook.',
      logo: 'public/logo.svg',
      accent: '#0b6a8a',
      content: 'content',
      areas: {
        borrowing: 'Borrowing',
        members: 'Members',
        workshop: 'Workshop',
        platform: 'App and API',
        flowbook: 'About flowbook',
      },
    }),
  ],
});
