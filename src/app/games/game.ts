import {
  Player,
  type BattleRecord,
  type BoardRecord,
  type Placement,
  type PlayerSnapshot,
  type Strategy,
} from 'battleships';
import { restoreOneSided } from '../../domain/records/restoreOneSided.js';
import { scoreIn } from '../../domain/rules/turns.js';
import { movesIn } from '../../domain/views/moves.js';
import { now } from '../support/clock.js';
import type { OpponentId } from '../../ai/roster.js';
import { spreadsFleets } from './characters/cast.js';
import { MODES, type ModeName } from './modes.js';

/** How a game ended. It is stored so that games can be listed without replaying each. */
export type Result = {
  readonly at: number;
  readonly won: boolean;
  readonly drawn?: true;
  /** The score: shots or, with weapons in play, turns. */
  readonly shots: number;
  readonly resigned?: 'me' | 'enemy';
  /** The resignation was forced, because that side's time ran out. */
  readonly onTime?: true;
  /** The resignation was forced, because a tournament's host removed that side. */
  readonly onRemoval?: true;
  /** Filled in once the game has been reviewed. */
  readonly accuracy?: number;
  readonly mistakes?: Readonly<Record<string, number>>;
};

/** The names of a battle's two sides, in the order of its record. */
export type Names = readonly [string, string];

/** Who sent a fleet and, if it answers one of the player's, their score on that. */
export type Sender = { readonly name: string; readonly shots?: number; readonly hadHints?: true };

/** What the site knows of any game, beside its record. */
export type GameInfo = {
  readonly id: string;
  readonly mode: ModeName;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly hints: number;
  /** Null until the end. With two sides, it is the first side's. */
  readonly result: Result | null;
  /** The computer's character, in a battle against it. */
  readonly opponent?: OpponentId;
  /** The two people, in a game between people. */
  readonly names?: Names;
  /** The number of the state that a tournament's game has its names from. The host may change them later. */
  readonly namedIn?: number;
  /** The other player's public id, in a live game that was played since there have been players. */
  readonly enemyId?: string;
  /** The positions among a battle's moves of the shots that the server fired, when a tournament's turn ran out. */
  readonly autoShots?: readonly number[];
  readonly sender?: Sender;
  /** The id of the Voyage's mission that it is a try at. */
  readonly mission?: string;
  /** In a search: the turns after which it is lost, and how many of the first were fired before the player came. */
  readonly mostTurns?: number;
  readonly givenShots?: number;
  /** Whether a daily fleet counts for the streak: it was begun on its day, and did not end after the next. */
  readonly scored?: boolean;
  /** Whether a practice game's fleet came from a battle in which it was spread, as the Corsair's is. */
  readonly isSpread?: true;
  /** How often the player has brought the game back after removing it. */
  readonly revivals?: number;
};

/** A game with two sides. The player is the first side of its record. */
export type TwoSidedGame = GameInfo & { readonly record: BattleRecord };
/** A battle against the computer. */
export type ComputerGame = TwoSidedGame & { readonly opponent: OpponentId };
/** A game in which nobody fires back. */
export type OneSidedGame = GameInfo & { readonly record: BoardRecord };
/** A game as it is played or sent. */
export type SavedGame = TwoSidedGame | OneSidedGame;

/** The start of a game that begins now. */
export function begun(id: string, mode: ModeName): GameInfo {
  return { id, mode, startedAt: now(), hints: 0, result: null };
}

/** Whether nobody fires back in a game. */
export function isOneSided(game: SavedGame): game is OneSidedGame {
  return !!MODES[game.mode].isOneSided;
}

/** The fleet that the player fires at. */
export function targetFleetOf(game: SavedGame): readonly Placement[] {
  return isOneSided(game) ? game.record.ships : game.record.players[1].ships;
}

/** Whether the fleet that the player fires at was spread evenly, and not placed at random. That changes the odds. */
export function seeksSpreadFleet({ opponent, isSpread }: GameInfo): boolean {
  return !!isSpread || spreadsFleets(opponent);
}

/** A game's players after its last move, the site's own first, and the way to its record as they play on. */
export function restoreGame(
  game: SavedGame,
  computer?: Strategy,
): { players: readonly [Player, Player?]; save(): SavedGame['record'] } {
  if (isOneSided(game)) {
    const { sender, mostTurns, mode } = game;
    const terms = { shotsToBeat: sender?.shots, mostTurns, hints: !MODES[mode].lacksHints };
    const { player, save } = restoreOneSided(game.record, terms);
    return { players: [player], save };
  }
  const players = Player.restore(game.record, { strategies: [undefined, computer] });
  return { players, save: () => Player.save(...players) };
}

/** What the player sees after a game's last move. Throws if its record is illegal. */
export function replay(game: SavedGame): PlayerSnapshot {
  return restoreGame(game).players[0].getSnapshot();
}

/** The positions among one side's own moves of the shots that the server fired for it. */
export function autoShotsBy(
  { autoShots = [] }: GameInfo,
  snapshot: PlayerSnapshot,
  side: 'me' | 'enemy',
): number[] {
  const own = movesIn(snapshot).flatMap(({ by }, i) => (by === side ? i : []));
  return autoShots.map((i) => own.indexOf(i)).filter((i) => i >= 0);
}

/** The result of a game that ended at this time, or null if it goes on. */
export function resultOf({ phase, winner, enemy, resigned }: PlayerSnapshot, at: number): Result | null {
  if (phase !== 'over') return null;
  const shots = scoreIn(enemy);
  return { at, won: winner === 'me', shots, ...(!winner && { drawn: true }), ...(resigned && { resigned }) };
}

/** The score with which the player sank the whole fleet, if they did. A search's opening shots are not theirs. */
export function shotsToSink({ sender, result, givenShots = 0 }: GameInfo): number | undefined {
  // A challenge is lost by sinking the fleet too slowly.
  return result && (sender || (result.won && !result.resigned)) ? result.shots - givenShots : undefined;
}

/** When a game was last played, as far as is known. */
export const timeOf = ({ result, startedAt }: GameInfo): number => result?.at ?? startedAt;

/** Fails to compile if it is given a key. A writer passes it what it has not written, so that no new key is dropped. */
export const nothingLeft: (...rests: Record<string, never>[]) => void = () => {};

/** What the site calls the sides of a record. */
export const SIDES = ['me', 'enemy'] as const;

/** A side's position in a record. */
export function sideOf(side: (typeof SIDES)[number]): 0 | 1 {
  return side === 'me' ? 0 : 1;
}
