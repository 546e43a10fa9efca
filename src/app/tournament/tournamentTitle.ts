import { t } from '../../languages/current.js';

/** What the server is sent for a tournament that was given no title, whatever the host's language. */
export const DEFAULT_TITLE = 'The Regatta';

/** A tournament's title as it is shown. Each player reads the default in their own language. */
export function tournamentTitle(title: string): string {
  return title === DEFAULT_TITLE ? t('The Regatta // the default title of a tournament') : title;
}
