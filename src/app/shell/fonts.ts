import serifItalic from '@fontsource/fraunces/files/fraunces-latin-400-italic.woff2';
import serifBold from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff2';
import sans from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-400-normal.woff2';
import sansBold from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-600-normal.woff2';

const FACES = [
  ['Fraunces', serifBold, '600', 'normal'],
  ['Fraunces', serifItalic, '400', 'italic'],
  ['IBM Plex Sans', sans, '400', 'normal'],
  ['IBM Plex Sans', sansBold, '600', 'normal'],
] as const;

/** Adds the site's fonts. In styled-components' sheet, each rule added later would have all text laid out again. */
export function addFonts(): void {
  for (const [family, url, weight, style] of FACES) {
    document.fonts.add(new FontFace(family, `url(${url})`, { weight, style, display: 'swap' }));
  }
}
