import type { BattleRecord } from '../domain/records/records.js';
import type { MoveMade, OpponentView } from '../domain/types.js';
import { movesAt } from '../domain/views/moves.js';
import { viewAfterMoves } from '../domain/views/views.js';
import type { Person } from './fields.js';

/** A live game as a spectator may know it: nothing that both players do not. */
export type SpectatorView = {
  /** Rises with every change. */
  readonly number: number;
  /** Rises with every rematch. */
  readonly round: number;
  readonly tournament?: string;
  /** There is one until the invitation is taken. */
  readonly people: readonly Person[];
  /** What each of them knows of the waters that they fire at. */
  readonly views: readonly [OpponentView, OpponentView];
  readonly stage: 'arranging' | 'battle' | 'over' | 'called-off';
  /** Who is to fire or, once it is over, who won. */
  readonly side?: 0 | 1;
  /** The fleets come with this, once the battle is over. */
  readonly ending?: {
    readonly record: BattleRecord;
    readonly onTime: boolean;
    readonly onRemoval?: true;
    readonly autoShots?: readonly number[];
  };
};

/** A spectator’s view without its rules and, for each side, without the first `after` of its moves. */
export type SpectatorUpdate = Omit<SpectatorView, 'views'> & {
  readonly fired: readonly { readonly after: number; readonly moves: readonly MoveMade[] }[];
};

/** A spectator’s view less so many of each side's moves, so that what a shot sends does not grow with the game. */
export function spectatorUpdate(
  { views, ...rest }: SpectatorView,
  known: readonly number[],
): SpectatorUpdate {
  const fired = known.map((after, side) => ({ after, moves: movesAt(views[side]!).slice(after) }));
  return { ...rest, fired };
}

/** The spectator’s view that an update makes, or null if something between the two was missed. */
export function afterSpectatorUpdate(
  old: SpectatorView,
  { fired, ...rest }: SpectatorUpdate,
): SpectatorView | null {
  const [a, b] = fired.map(({ after, moves }, side) => {
    const known = old.round === rest.round ? movesAt(old.views[side]!) : [];
    return known.length >= after && viewAfterMoves(old.views[0].rules, [...known.slice(0, after), ...moves]);
  });
  return a && b ? { ...rest, views: [a, b] } : null;
}
