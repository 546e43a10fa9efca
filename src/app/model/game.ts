import {
  Player,
  type BattleRecord,
  type BoardRecord,
  type Placement,
  type PlayerSnapshot,
  type Rules,
} from 'battleships';
import { restoreHunt } from '../../domain/internal.js';
import type { OpponentId } from './cast.js';

/** How a game ended. It is stored so that games can be listed without replaying each. */
export type Result = {
  readonly at: number;
  readonly won: boolean;
  readonly shots: number;
  readonly resigned?: 'me' | 'enemy';
  /** The side that resigned was made to, as its time ran out. */
  readonly onTime?: true;
  /** Filled in once the game has been reviewed. */
  readonly accuracy?: number;
  readonly mistakes?: Readonly<Record<string, number>>;
};

/** The one-sided games: a day's fleet, a friend's, and a second try from a review. */
export const HUNT_MODES = ['daily', 'challenge', 'practice'] as const;

/** The names of a battle's two sides, in the order of its record. */
export type Names = readonly [string, string];

type Particulars = {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly hints: number;
  /** Null until the end. */
  readonly result: Result | null;
};
type AgainstComputer = { readonly mode: 'battle'; readonly opponent: OpponentId };
type TwoPeople = { readonly mode: 'pass' | 'live' };
/** Who sent a fleet and, if it answers one of the player's, in how many shots they sank that. */
export type Sender = { readonly name: string; readonly shots?: number };
type Alone = { readonly mode: (typeof HUNT_MODES)[number]; readonly sender?: Sender };

/** A battle against the computer. The player is the first side of its record. */
export type SavedBattle = Particulars & AgainstComputer & { readonly record: BattleRecord };
/** A battle between two people, whose names are in its record. Its result is the first side's. */
export type SavedDuel = Particulars & TwoPeople & { readonly record: BattleRecord };
/** A one-sided game. */
export type SavedHunt = Particulars & Alone & { readonly record: BoardRecord };
/** A game as it is kept or sent: the domain's record, and what the site knows besides. */
export type SavedGame = SavedBattle | SavedDuel | SavedHunt;
/** A game as far as a list needs it, which takes no replay. */
export type GameSummary = Particulars &
  (AgainstComputer | (TwoPeople & { readonly names: Names }) | Alone) & {
    readonly rules: Rules;
    readonly hasShots: boolean;
  };

/** The particulars of a game that begins now. */
export function begun(id: string): Particulars {
  return { id, startedAt: Date.now(), hints: 0, result: null };
}

/** Whether a game is one-sided. */
export function isHunt(game: SavedGame): game is SavedHunt {
  return HUNT_MODES.some((mode) => mode === game.mode);
}

/** Whether a game is between two people. */
export function isDuel<Game extends SavedGame | GameSummary>(game: Game): game is Game & TwoPeople {
  return game.mode === 'pass' || game.mode === 'live';
}

/** The fleet that the player fires at. */
export function targetFleetOf(game: SavedGame): readonly Placement[] {
  switch (game.mode) {
    case 'battle':
    case 'pass':
    case 'live':
      return game.record.players[1].ships;
    case 'daily':
    case 'challenge':
    case 'practice':
      return game.record.ships;
  }
}

/** What the player sees after a game's last move. Throws if its record is illegal. */
export function replay(game: SavedGame): PlayerSnapshot {
  switch (game.mode) {
    case 'battle':
    case 'pass':
    case 'live':
      return Player.restore(game.record)[0].getSnapshot();
    case 'daily':
    case 'challenge':
    case 'practice':
      return restoreHunt(game.record).getSnapshot();
  }
}

/** The result of a game that ended at this time, or null if it goes on. */
export function resultOf({ winner, enemy, resigned }: PlayerSnapshot, at: number): Result | null {
  return winner && { at, won: winner === 'me', shots: enemy.shots.length, ...(resigned && { resigned }) };
}

/** A game's summary. */
export function summaryOf(game: SavedGame): GameSummary {
  const facts = { rules: game.record.rules, hasShots: game.record.shots.length > 0 };
  return isDuel(game) ? { ...game, ...facts, names: namesIn(game.record) } : { ...game, ...facts };
}

/** The names in a record. */
export function namesIn({ players: [a, b] }: BattleRecord): Names {
  return [a.name, b.name];
}

/** Whether a game counts in the player's own figures. Either of two people on one device may be the player. */
export function isOwnGame({ mode }: SavedGame | GameSummary): boolean {
  return mode !== 'pass';
}

/** Whether the logbook lists a game: it must have begun, and not be practice. */
export function isInLogbook({ mode, hasShots, result }: GameSummary): boolean {
  return mode !== 'practice' && (hasShots || !!result);
}

type BattleParts = Pick<BattleRecord, 'rules' | 'first' | 'shots' | 'resigned'> & {
  ownFleet: readonly Placement[];
  enemyFleet: readonly Placement[];
  /** The computer's seed. */
  seed?: number;
  names?: Names;
};

/** The record of a battle, from the parts that are stored or sent. */
export function battleRecord({
  ownFleet,
  enemyFleet,
  seed = 0,
  names = ['the player', 'the enemy'],
  rules,
  first,
  shots,
  resigned,
}: BattleParts): BattleRecord {
  const players = [
    { name: names[0], seed: 0, ships: ownFleet },
    { name: names[1], seed, ships: enemyFleet },
  ] as const;
  return { version: 1, rules, players, first, shots, resigned };
}

/** What the site calls the sides of a record. */
export const SIDES = ['me', 'enemy'] as const;

/** A side's position in a record. */
export function sideOf(side: (typeof SIDES)[number]): 0 | 1 {
  return side === 'me' ? 0 : 1;
}
