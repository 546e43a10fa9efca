import { t } from '../../../languages/current.js';

/** A device in the player's language. The server keeps its name in English, as in "Firefox on Linux". */
export function deviceTitle(stored: string): string {
  const [name = '', system] = stored.split(' on ');
  const browser = name === 'A browser' ? t('A browser // one whose name is not known') : name;
  return system ? t('{browser} on {system} // as in: Firefox on Linux', { browser, system }) : browser;
}
