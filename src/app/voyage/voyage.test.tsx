import { createRng } from 'battleships';
import fc from 'fast-check';
import { allCoords, stepsBetween } from '../../domain/grid/coords.js';
import { formatFleet } from '../../domain/grid/notation.js';
import { cellsOf } from '../../domain/grid/placements.js';
import { shuffledBoard } from '../../domain/records/fleets.js';
import { openGame } from '../games/battle/openGame.js';
import { withoutOpening } from '../games/battle/withoutOpening.js';
import { headlineOf } from '../games/ending/verdict.js';
import { begun, replay, shotsToSink } from '../games/game.js';
import { decodeGame, encodeGame } from '../games/links/gameLinks.js';
import { reviewGame } from '../games/reviewGame.js';
import { readGame, readSummary, removeGame } from '../games/storage/games.js';
import { emptyStorage } from '../testing.js';
import { isOpen, nextMission, starsIn } from './course.js';
import { MAPS } from './map/coasts.js';
import { portsOn } from './map/drawing.js';
import { MISSIONS, missionWith, SEAS } from './missions.js';
import { newSearch } from './newSearch.js';
import { standingOf, standings } from './progress.js';
import { creditTries, setSail } from './tries.js';

beforeEach(emptyStorage);

const [first, second, third] = MISSIONS;
const ask = async (_, game) => reviewGame(game);

/** Begins or resumes a try, and fires at the squares that are chosen for it until it ends. */
async function sail(mission, choose) {
  const id = (await setSail(mission)).split('/').at(-1);
  const game = readGame(id);
  const { players, start } = openGame(game);
  const stop = start();
  const isUntried = ({ row, col }) => !game.record.shots.some((at) => at.row === row && at.col === col);
  for (const at of choose(game.record).filter(isUntried)) if (players[0].isMyTurn) players[0].attack(at);
  stop();
  return id;
}
const theShips = ({ ships }) => ships.flatMap(cellsOf);
const farFromTheHit = ({ rules, shots }) => allCoords(rules).filter((at) => stepsBetween(at, shots[0]) > 1);

test('the missions keep their ids, which stars are stored under, and each has a place on its map', () => {
  expect(SEAS.map(({ missions }) => missions.map(({ id }) => id).join(' '))).toEqual([
    'first-hit follow-the-line chessboard stepping-stones pilots-note ping narrows lieutenant',
    'open-water convoy keep-your-distance fog-bank torpedo-run rolling-thunder hot-pursuit admiral',
    'broadside atoll full-arsenal smugglers-ledger strait every-gun ghost-ships corsair',
  ]);
  expect(SEAS.map(({ id }) => portsOn(MAPS[id]).length)).toEqual([8, 8, 8]);
});

test('no two missions have the same chart and rules, and every fleet finds room', () => {
  expect(new Set(MISSIONS.map(({ rules, side }) => JSON.stringify(rules ?? side))).size).toBe(24);
  for (const { rules } of MISSIONS.filter(({ rules }) => rules))
    expect(shuffledBoard(rules, createRng(1)).unplacedShips()).toEqual([]);
});

test.each([
  ['first-hit', 'hit'],
  ['follow-the-line', 'hit hit'],
  ['chessboard', 'miss miss miss miss miss'],
])('%s opens on shots that cost no turn and are not judged, with ships that lie anew', (id, results) => {
  const mission = missionWith(id);
  const games = [...Array(20).keys()].map((seed) => ({
    ...begun('', 'search'),
    ...newSearch(mission, createRng(seed)),
  }));
  for (const game of games) {
    expect(
      replay(game)
        .enemy.shots.map(({ result }) => result)
        .join(' '),
    ).toBe(results);
    expect(openGame(game).players[0].turnsLeft).toBe(mission.turns);
  }
  expect(reviewGame(games[0]).moves.every(({ unjudged }) => unjudged)).toBe(true);
  expect(new Set(games.map(({ record }) => formatFleet(record.ships))).size).toBeGreaterThan(8);
});

test('the score and the log of a search have only the player’s own shots', async () => {
  const game = readGame(await sail(second, theShips));
  const end = replay(game);
  const played = withoutOpening(end, game);
  expect([shotsToSink(game), headlineOf(game, end).join(' ')]).toEqual([2, 'Sunk in 2 shots.']);
  expect([played.log, played.enemy.shots]).toEqual([end.log.slice(-2), end.enemy.shots.slice(-2)]);
});

test('the goal opens the next mission, and its stars outlive the game', async () => {
  expect([isOpen(first), isOpen(second), nextMission()]).toEqual([true, false, first]);
  const id = await sail(first, theShips);
  await creditTries(ask);
  const { stars } = standingOf(first);
  expect(stars).toBeGreaterThan(0);
  expect(readSummary(id).result.accuracy).toBeGreaterThan(0);
  removeGame(readSummary(id));
  await creditTries(ask);
  expect([isOpen(second), isOpen(third), nextMission(), starsIn(MISSIONS)]).toEqual([
    true,
    false,
    second,
    stars,
  ]);
});

test('a search that runs out of turns is lost, sets no best, and stays so in its link', async () => {
  const game = readGame(await sail(first, farFromTheHit));
  await creditTries(ask);
  expect(game.result).toMatchObject({ won: false, shots: first.turns + 1 });
  expect([shotsToSink(game), isOpen(second)]).toEqual([undefined, false]);
  expect(decodeGame(encodeGame(game))).toMatchObject({ givenShots: 1, result: { won: false } });
});

test('Set sail goes back to a try that is under way, and begins another after it', async () => {
  const route = await setSail(first);
  expect(await setSail(first)).toBe(route);
  await sail(first, theShips);
  expect(await setSail(first)).not.toBe(route);
});

test('two devices end with the best of each, in either order', () => {
  const standing = fc.record({
    stars: fc.nat(3),
    isPassed: fc.boolean(),
    solves: fc.nat(5),
    slippedIn: fc.nat(5),
  });
  fc.assert(
    fc.property(standing, standing, (a, b) => {
      emptyStorage();
      for (const each of [a, b, a]) standings.merge('one', each);
      for (const each of [b, a]) standings.merge('other', each);
      expect({ ...standings.get('one') }).toEqual({ ...standings.get('other') });
      expect(standings.get('one')).toMatchObject({
        stars: Math.max(a.stars, b.stars),
        isPassed: a.isPassed || b.isPassed,
      });
    }),
  );
});
