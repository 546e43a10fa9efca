import type { Rules } from 'battleships';
import { formatFleet, formatMoves, parseFleet, parseMoves } from '../../domain/grid/notation.js';
import { battleRecord } from '../../domain/records/battleRecord.js';
import { dateAt } from '../../ui/today.js';
import { isDate } from '../support/calendar.js';
import { baseId } from './branches.js';
import { isOneSided, nothingLeft, sideOf, SIDES, type GameInfo, type SavedGame } from './game.js';
import { MODES } from './modes.js';

/** A game with its record as short texts. It is what is stored, and lists need no replay to read it. */
export type GameSummary = GameInfo & {
  readonly rules: Rules;
  readonly enemyFleet: string;
  /** Both sides' moves, as `formatMoves` writes them. */
  readonly shots: string;
  readonly ownFleet?: string;
  readonly first?: 'me' | 'enemy';
  readonly seed?: number;
};

/**
 * A game's summary. It leaves out the record's names, resignation and volleys, which `gameOf` works out from the
 * info, the result and the rules.
 */
export function summaryOf(game: SavedGame): GameSummary {
  const { record, ...info } = game;
  const shared = { ...info, rules: record.rules, shots: formatMoves(record.shots) };
  if (isOneSided(game)) {
    const { version, rules, shots, volleys, ships, ...rest } = game.record;
    nothingLeft(rest);
    return { ...shared, enemyFleet: formatFleet(ships) };
  }
  const { version, rules, shots, resigned, players, first, ...rest } = game.record;
  const { name, seed, ships, ...restOfSide } = players[1];
  nothingLeft(rest, restOfSide);
  const fleets = { ownFleet: formatFleet(players[0].ships), enemyFleet: formatFleet(ships) };
  return { ...shared, ...fleets, first: SIDES[first], seed: Number(seed) };
}

/** The game that a summary stands for. Whether it is legal shows when it is replayed. */
export function gameOf({
  rules,
  enemyFleet,
  ownFleet,
  first,
  seed,
  shots: text,
  ...info
}: GameSummary): SavedGame {
  const [ships, shots] = [parseFleet(enemyFleet, rules), parseMoves(text)];
  if (MODES[info.mode].isOneSided) return { ...info, record: { version: 1, rules, ships, shots } };
  const fleets = [parseFleet(ownFleet!, rules), ships];
  const resigned = info.result?.resigned ? sideOf(info.result.resigned) : null;
  return {
    ...info,
    record: battleRecord({ rules, fleets, first: sideOf(first!), shots, resigned, seed, names: info.names }),
  };
}

/** Whether the logbook lists a game: it must have begun, and not be practice. */
export function isInLogbook({ mode, shots, result }: GameSummary): boolean {
  return !MODES[mode].isUnlisted && (shots !== '' || !!result);
}

/** The start of the ids of a date's daily fleet. */
export const dailyId = (date: string): string => `daily-${date}`;

/** The date of a daily game's fleet. */
export function dateOfDaily({ id, startedAt }: GameInfo): string {
  const date = baseId(id).slice(dailyId('').length);
  return isDate(date) ? date : dateAt(startedAt);
}
