import { t } from '../../../languages/internal.js';
import type { Act, Followed, Refusal, Role, TournamentView } from '../../../live/internal.js';
import { rulesTitle } from '../../model/words.js';

/** A tournament as this browser has heard of it, and the way to act on it. */
export type Seen = Followed<TournamentView> & {
  id: string;
  view: TournamentView;
  role: Role;
  /** Gives the reason if it was not done. */
  act(what: Act): Promise<Refusal | undefined>;
};

/** A code in two halves, as it is read out. */
export const inHalves = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;

/** The rules, the pace and the size of the field. */
export function captionOf({ rules, pace, standings }: TournamentView): string {
  return [
    rulesTitle(rules),
    t('{count, plural, one {# second} other {# seconds}} a turn', { count: pace }),
    t('{count, plural, one {# player} other {# players}}', { count: standings.length }),
  ].join(' · ');
}

/** An entrant's name. One who was removed is in no table, but may be in its games. */
export function nameIn({ standings }: TournamentView, entrant: number): string {
  return standings.find((line) => line.entrant === entrant)?.name ?? t('A former player');
}
