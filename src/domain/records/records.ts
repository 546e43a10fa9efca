import { sameMove } from '../rules/weapons.js';
import { badInput } from '../support/errors.js';
import { phrase, type Phrase } from '../support/phrase.js';
import type { Move, OwnerView, Placement, Rules } from '../types.js';
import { movesAt } from '../views/moves.js';
import { inVolleys } from '../views/volleys.js';

/** A board as plain JSON: its ships, and the moves made at it in order. */
export type BoardRecord = {
  readonly version: 1;
  readonly rules: Rules;
  readonly ships: readonly Placement[];
  readonly shots: readonly Move[];
  /** Under rules with volleys: how many of the shots were in each. */
  readonly volleys?: readonly number[];
};

/** One side of a `BattleRecord`. */
export type PlayerRecord = {
  readonly name: string;
  readonly seed: number | string;
  readonly ships: readonly Placement[];
};

/** A battle as plain JSON. It holds both fleets, so keep it from the players until the end. */
export type BattleRecord = {
  readonly version: 1;
  readonly rules: Rules;
  readonly players: readonly [PlayerRecord, PlayerRecord];
  /** Who began, as a position in `players`. */
  readonly first: 0 | 1;
  /** Both sides' moves in order: squares, and any weapons. The rules say whose each is. */
  readonly shots: readonly Move[];
  readonly resigned: 0 | 1 | null;
};

/** An object that names every key of a type, optional ones too. Code that `satisfies` it cannot drop a new key unseen. */
export type EveryKey<T> = Record<keyof T, unknown>;

function checkShape(
  ifOther: Phrase | string,
  record: unknown,
  tests: Record<string, (field: unknown) => boolean>,
): void {
  const fields: Record<string, unknown> = Object(record);
  if (typeof fields.version === 'number' && fields.version > 1)
    badInput(phrase('This record comes from a newer version of Battleships.'));
  if (fields.version !== 1) badInput(ifOther);
  for (const [field, isSound] of Object.entries(tests))
    if (!isSound(fields[field]))
      badInput(
        phrase('The record is damaged: its {field} cannot be read. // field: a key in the file', { field }),
      );
}

const isSide = (value: unknown): boolean => value === 0 || value === 1;

function isPlayer(player: Partial<PlayerRecord> | null): boolean {
  return (
    typeof player?.name === 'string' &&
    ['number', 'string'].includes(typeof player.seed) &&
    Array.isArray(player.ships)
  );
}

/** Refuses a record of the wrong shape. Whether it keeps the rules shows when it is replayed. */
export function checkBoardRecord(record: BoardRecord): void {
  const addsUp = (sizes: unknown): boolean =>
    Array.isArray(sizes) &&
    sizes.every((size) => Number.isInteger(size) && size > 0) &&
    sizes.reduce((sum, size) => sum + size, 0) === record.shots.length;
  checkShape('This is not a record of a board, as made by save.', record, {
    ships: Array.isArray,
    shots: Array.isArray,
    volleys: (sizes) => sizes === undefined || addsUp(sizes),
  });
}

/** The record of a board. */
export function boardRecordOf(view: OwnerView): BoardRecord {
  const { rules, ships, shots } = view;
  const volleys = rules.volleys && { volleys: inVolleys(shots).map((volley) => volley.length) };
  return { version: 1, rules, ships, shots: movesAt(view).map(({ move }) => move), ...volleys };
}

/** A record's moves, in the groups that were made together. */
export function volleysIn({ shots, volleys }: BoardRecord): Move[][] {
  let fired = 0;
  return volleys?.map((size) => shots.slice(fired, (fired += size))) ?? shots.map((at) => [at]);
}

/** Refuses a battle's record of the wrong shape. Whether it keeps the rules shows when it is replayed. */
export function checkBattleRecord(record: BattleRecord): void {
  checkShape(phrase('This is not a record of a battle, as made by save.'), record, {
    players: (players) => Array.isArray(players) && players.length === 2 && players.every(isPlayer),
    first: isSide,
    shots: Array.isArray,
    resigned: (side) => side === null || isSide(side),
  });
}

/** Who begins a rematch: whoever did not begin this battle. */
export function firstInRematch({ first }: BattleRecord): BattleRecord['first'] {
  return first === 0 ? 1 : 0;
}

/** Whether one record of a game has gone through every move of another. */
export function continues(later: BoardRecord | BattleRecord, earlier: BoardRecord | BattleRecord): boolean {
  if (!earlier.shots.every((move, i) => sameMove(move, later.shots[i]))) return false;
  if (!('resigned' in earlier) || earlier.resigned === null) return true;
  return (
    'resigned' in later && later.resigned === earlier.resigned && later.shots.length === earlier.shots.length
  );
}
