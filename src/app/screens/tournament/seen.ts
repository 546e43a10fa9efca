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
  const field = standings.length === 1 ? '1 player' : `${standings.length} players`;
  return [rulesTitle(rules), `${pace} seconds a turn`, field].join(' · ');
}

/** An entrant's name. One who was removed is in no table, but may be in its games. */
export function nameIn({ standings }: TournamentView, entrant: number): string {
  return standings.find((line) => line.entrant === entrant)?.name ?? 'A former player';
}
