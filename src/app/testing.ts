import { RULES } from 'battleships';
import { battleRecord } from '../domain/records/battleRecord.js';
import { at, randomBoard } from '../domain/support/testing.js';
import { sideOf } from './games/game.js';
import { allSummaries, games } from './games/storage/games.js';
import { summaryOf } from './games/summary.js';

export const fleetOf = (seed, rules = RULES.classic) => randomBoard(seed, rules).ownerView().ships;

const squares = (shots) => (typeof shots === 'string' ? shots.split(' ').filter(Boolean).map(at) : shots);

export function savedBattle(more = {}, shots = '') {
  const {
    rules = RULES.classic,
    first = 'me',
    seed = 7,
    ownFleet = fleetOf(1, rules),
    enemyFleet = fleetOf(2, rules),
    ...rest
  } = more;
  const resigned = rest.result?.resigned ? sideOf(rest.result.resigned) : null;
  const record = battleRecord({
    rules,
    fleets: [ownFleet, enemyFleet],
    seed,
    first: sideOf(first),
    shots: squares(shots),
    resigned,
  });
  return {
    id: 'game1',
    mode: 'battle',
    opponent: 'lieutenant',
    startedAt: 1000,
    hints: 0,
    result: null,
    ...rest,
    record,
  };
}

export function savedOneSided(mode, more = {}, shots = '') {
  const { rules = RULES.classic, ships = fleetOf(2, rules), ...rest } = more;
  const record = { version: 1, rules, ships, shots: squares(shots) };
  return { id: 'game1', mode, startedAt: 1000, hints: 0, result: null, ...rest, record };
}

/** Stores a game as it is, over whatever was there. */
export const writeGame = (game) => games.set(game.id, summaryOf(game));
export const gameIds = () => allSummaries().map(({ id }) => id);

export function emptyStorage() {
  localStorage.clear();
  sessionStorage.clear();
}
