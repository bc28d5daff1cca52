import { copyFileSync, mkdirSync } from 'node:fs';

const INTER = 'node_modules/@expo-google-fonts/inter';

/** Inter at fixed weights, as TrueType. Neither fontkit nor resvg can vary the WOFF2 files that pages load. */
export const INTER_FILES = {
  regular: `${INTER}/400Regular/Inter_400Regular.ttf`,
  medium: `${INTER}/500Medium/Inter_500Medium.ttf`,
};

/** Puts the fonts that PNGs are drawn with, and their licence, in lib/fonts. */
export function copyPictureFonts(): void {
  mkdirSync('lib/fonts', { recursive: true });
  for (const [weight, file] of Object.entries(INTER_FILES)) copyFileSync(file, `lib/fonts/${weight}.ttf`);
  copyFileSync(`${INTER}/LICENSE_FONT`, 'lib/fonts/LICENSE.txt');
}
