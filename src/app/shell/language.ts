import { speak } from '../../languages/current.js';
import { Language } from '../../languages/Language.js';
import { bestLanguage, type LanguageTag } from '../../languages/languages.js';
import { readSettings } from '../storage/settings.js';

/** Identifies this build. The main script's address has a hash, which changes whenever a catalogue does. */
const BUILD = (document.currentScript as HTMLScriptElement | null)?.src ?? '';

let latest: LanguageTag | undefined;

/** The language that the player chose on this device, or else the browser's. */
export function wantedLanguage(): LanguageTag {
  return bestLanguage([readSettings().language, ...navigator.languages]);
}

/** Switches the site's language, and returns whether that worked. If two calls overlap, the later one wins. */
export async function changeLanguage(tag: LanguageTag): Promise<boolean> {
  latest = tag;
  try {
    const catalogue = await (await import('./keptCatalogues.js')).catalogueOf(tag, BUILD);
    if (latest !== tag) return false;
    const dir = new Language(tag).isRightToLeft ? 'rtl' : 'ltr';
    Object.assign(document.documentElement, { lang: tag, dir });
    speak(tag, catalogue);
    return true;
  } catch {
    return false;
  }
}
