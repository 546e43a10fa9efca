import { createRng, RULES, VARIANTS } from 'battleships';
import { allCoords } from '../../domain/internal.js';
import { boardWith, cells, randomBoard, squares } from '../../domain/testing.js';
import { targetFleetOf } from '../model/game.js';
import { shotsToJudge } from '../model/shotsToJudge.js';
import { readGame } from '../services/storage/games.js';
import { changeSettings } from '../services/storage/settings.js';
import { gradeShots } from '../services/worker/tasks.js';
import { emptyStorage, fleetOf, savedBattle, savedOneSided, writeGame } from '../testing.js';
import { beginBattle, openBattle } from './openBattle.js';
import { pastGames } from './pastGames.js';

beforeEach(emptyStorage);

const topHalf = allCoords(RULES.classic).slice(0, 50);
const resigned = (at) => ({ at, won: false, shots: 50, resigned: 'me' });

/** A battle in which both sides swept the top half of the grid. */
function writeSweep(id, result) {
  writeGame(
    savedBattle(
      { id, result },
      topHalf.flatMap((at) => [at, at]),
    ),
  );
}

test('the Corsair recalls the player’s own shots, from finished games since it last forgot', async () => {
  writeGame(savedBattle({ id: 'a', result: resigned(5) }, 'a1 b2'));
  writeGame(savedBattle({ id: 'b', result: resigned(20) }, 'c3 d4 e5'));
  writeGame(savedBattle({ id: 'c' }, 'f6 g7'));
  expect(await pastGames('corsair', RULES.classic, 10)).toEqual([
    { fleet: fleetOf(1), shots: squares('c3 e5') },
  ]);
});

test('it hides from a player who always begins at the top, until it is made to forget', async () => {
  for (const id of ['a', 'b', 'c', 'd']) writeSweep(id, resigned(5));
  async function shareAtTop() {
    const all = [];
    for (let game = 0; game < 30; game++) {
      const route = await beginBattle(randomBoard(1).ownerView(), 'corsair', 'me');
      all.push(...targetFleetOf(readGame(route.split('/').at(-1))).flatMap(cells));
    }
    return all.filter(({ row }) => row < 5).length / all.length;
  }
  const random = jest.spyOn(Math, 'random').mockImplementation(createRng(1));
  expect(await shareAtTop()).toBeLessThan(0.36);
  changeSettings({ forgottenAt: 10 });
  expect(await shareAtTop()).toBeGreaterThan(0.4);
  random.mockRestore();
});

test('hints and the coach allow for the Corsair’s spread, and for no other opponent’s', () => {
  const view = boardWith(RULES.classic, fleetOf(2), 'a1 j1 a10 j10 a5').opponentView();
  const [admiral, corsair] = ['admiral', 'corsair'].map((opponent) => {
    const game = savedBattle({ opponent });
    const { lessons } = gradeShots(shotsToJudge(game, view));
    return { ...openBattle(game).takeHint(), lessons: lessons.map(({ kind }) => kind) };
  });
  expect(admiral).toMatchObject({ isSpread: false, lessons: ['edge-early'] });
  expect(corsair).toMatchObject({ isSpread: true, lessons: [] });
});

test('Salvo with nobody firing back is judged as fixed volleys', () => {
  const rules = VARIANTS.salvo;
  const games = [savedBattle({ rules }), savedOneSided('challenge', { rules })];
  expect(games.map((game) => shotsToJudge(game, { rules, shots: [] }).rules.shotsPerTurn)).toEqual([
    'afloat',
    5,
  ]);
});
