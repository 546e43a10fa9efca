import type { BattleRecord, OpponentView } from '../domain/index.js';
import type { Person } from './fields.js';

/** A live game as a spectator may know it: nothing that both players do not. */
export type Spectacle = {
  /** Rises with every change. */
  readonly number: number;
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
    readonly autoShots?: readonly number[];
  };
};
