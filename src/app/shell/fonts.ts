import serifItalic from '@fontsource/fraunces/files/fraunces-latin-400-italic.woff2';
import serifBold from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff2';
import sans from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-400-normal.woff2';
import sansBold from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-latin-600-normal.woff2';
import sansCyrillic from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-cyrillic-400-normal.woff2';
import sansBoldCyrillic from '@fontsource/ibm-plex-sans/files/ibm-plex-sans-cyrillic-600-normal.woff2';
import serifItalicCyrillic from '@fontsource/ibm-plex-serif/files/ibm-plex-serif-cyrillic-400-italic.woff2';
import serifBoldCyrillic from '@fontsource/ibm-plex-serif/files/ibm-plex-serif-cyrillic-600-normal.woff2';

/** Fraunces has no Cyrillic, so IBM Plex Serif's stands in. A browser fetches a range only when it meets it. */
const FACES = [
  ['Fraunces', serifBold, serifBoldCyrillic, '600', 'normal'],
  ['Fraunces', serifItalic, serifItalicCyrillic, '400', 'italic'],
  ['IBM Plex Sans', sans, sansCyrillic, '400', 'normal'],
  ['IBM Plex Sans', sansBold, sansBoldCyrillic, '600', 'normal'],
] as const;

/**
 * Adds the site's fonts. They are kept out of styled-components' sheet, where each rule added later would make the
 * browser lay out all text again.
 */
export function addFonts(): void {
  for (const [family, latin, cyrillic, weight, style] of FACES) {
    const face = { weight, style, display: 'swap' } as const;
    document.fonts.add(new FontFace(family, `url(${latin})`, face));
    document.fonts.add(new FontFace(family, `url(${cyrillic})`, { ...face, unicodeRange: 'U+400-45F' }));
  }
}
