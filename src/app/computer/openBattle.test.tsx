import { createRng, defineRules, Player, RULES, VARIANTS } from 'battleships';
import { allCoords } from '../../domain/grid/coords.js';
import { boardWith, cases, cells, randomBoard, sonar, squares } from '../../domain/support/testing.js';
import { beginPractice, practiceFrom } from '../challenge/linkedGames.js';
import { openGame } from '../games/battle/openGame.js';
import { seeksSpreadFleet, targetFleetOf } from '../games/game.js';
import { decodeGame } from '../games/links/gameLinks.js';
import { reviewGame } from '../games/reviewGame.js';
import { readLayout } from '../games/setup/layouts.js';
import { readGame } from '../games/storage/games.js';
import { lastBattle } from '../storage/bookmarks.js';
import { changeSettings, readSettings } from '../storage/settings.js';
import { emptyStorage, fleetOf, savedBattle, savedOneSided, writeGame } from '../testing.js';
import { beginBattle, nextOpponent, openBattle, prepareBattleAfter } from './openBattle.js';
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
    for (let game = 0; game < cases(30, 12); game++) {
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

test('hints, the coach and a second try allow for the Corsair’s spread, and for no other opponent’s', () => {
  const shots = 'a1 a1 j1 j1 a10 a10 j10 j10 a5';
  const [admiral, corsair] = ['admiral', 'corsair'].map((opponent) => {
    const game = savedBattle({ opponent }, `${shots} a5`);
    const { lessons, accuracy } = reviewGame(game);
    const board = boardWith(RULES.classic, fleetOf(2), 'a1 j1 a10 j10 a5').ownerView();
    const link = beginPractice(board, 5, seeksSpreadFleet(game));
    for (const practice of [practiceFrom(link), decodeGame(link)]) {
      expect(reviewGame(practice).accuracy).toBe(accuracy);
      expect(openGame(practice).takeHint().isSpread).toBe(opponent === 'corsair');
    }
    return { ...openBattle(game).takeHint(), lessons: lessons.map(({ kind }) => kind) };
  });
  expect(admiral).toMatchObject({ isSpread: false, lessons: ['edge-early'] });
  expect(corsair).toMatchObject({ isSpread: true, lessons: [] });
});

test('the Admiral thinks afresh after its sonar, which fires no shot', async () => {
  const { admiralsOdds } = openBattle(savedBattle({ opponent: 'admiral', rules: VARIANTS.arsenal }));
  const board = randomBoard(1, VARIANTS.arsenal);
  const before = await admiralsOdds(board.ownerView());
  const { contact } = Player.oneSided(board).use(sonar('A1'));
  const after = await admiralsOdds(board.ownerView());
  expect(Math.sign(after.odds[0] - before.odds[0])).toBe(contact ? 1 : -1);
});

test('Salvo with nobody firing back is judged as fixed volleys', () => {
  const fixed = defineRules({ ...VARIANTS.salvo, shotsPerTurn: 5 });
  const [first] = fleetOf(2).flatMap(cells);
  const shots = [first, ...squares('a10 c10 e10 g10 j1 j3 j5 j7 j9')];
  const [salvo, volleys] = [VARIANTS.salvo, fixed].map(
    (rules) => reviewGame(savedOneSided('challenge', { rules }, shots)).accuracy,
  );
  expect(salvo).toBe(volleys);
});

test('a rematch has its own game’s opponent and rules, and leaves the battle under way where it is', () => {
  changeSettings({ opponent: 'cadet' });
  lastBattle.note({ id: 'under-way', first: 'me' });
  const lost = savedBattle({ opponent: 'captain', rules: RULES.atlantic, result: { resigned: 'me' } });
  prepareBattleAfter(lost, 'captain');
  expect([readSettings().opponent, readLayout('battle').ownerView().rules, lastBattle.latest().id]).toEqual([
    'captain',
    RULES.atlantic,
    'under-way',
  ]);
});

test.each([
  ['cadet', true, 'ensign'],
  ['admiral', true, 'corsair'],
  ['corsair', true, undefined],
  ['cadet', false, undefined],
])('a battle with the %s (won: %s) leads up the ladder to %s', (opponent, won, next) =>
  expect(nextOpponent({ opponent, result: { won } })).toBe(next),
);
