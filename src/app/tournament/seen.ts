import { t } from '../../languages/current.js';
import type { Followed } from '../../live/Following.js';
import type { Refusal } from '../../live/replies.js';
import type { Act } from '../../live/tournaments/requests.js';
import type { Role, TournamentView } from '../../live/tournaments/view.js';
import { rulesTitle } from '../../ui/titles.js';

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
