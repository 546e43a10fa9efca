import { cells } from '../../../domain/testing.js';
import { emptyStorage, fleetOf, savedBattle, savedHunt } from '../../testing.js';
import { exportEverything, importEverything } from './backup.js';
import { allSummaries, gameIds, writeGame } from './games.js';
import { gamesBefore, removeGames, scoreAgainst } from './removedGames.js';

beforeEach(emptyStorage);

/** Both fleets lie alike and are fired at alike, so whoever begins wins. */
function finish(id, at, won, more = {}) {
  const shots = fleetOf(2)
    .flatMap(cells)
    .flatMap((square) => [square, square])
    .slice(0, -1);
  const result = { at, won, shots: won ? 17 : 16 };
  writeGame(savedBattle({ id, ownFleet: fleetOf(2), first: won ? 'me' : 'enemy', result, ...more }, shots));
}
const score = () => scoreAgainst('lieutenant', allSummaries());

test('only old games go, and never a daily or one that can be resumed from the logbook', () => {
  finish('old', 5000, true);
  finish('new', 9000, true);
  writeGame(
    savedHunt(
      'daily',
      { id: 'daily', result: { at: 5000, won: true, shots: 17 } },
      fleetOf(2).flatMap(cells),
    ),
  );
  writeGame(savedBattle({ id: 'unfinished' }, 'a1'));
  writeGame(savedHunt('practice', { id: 'practice' }, 'a1'));
  removeGames(gamesBefore(9000, allSummaries()));
  expect(gameIds()).toEqual(['unfinished', 'new', 'daily']);
});

test('the score outlives the games, travels in an export, and never counts one twice', async () => {
  finish('a', 5000, true);
  finish('b', 5000, false);
  finish('c', 5000, true, { opponent: 'admiral' });
  const whole = exportEverything();
  removeGames(allSummaries());
  expect([gameIds(), score()]).toEqual([[], { won: 1, fought: 2 }]);

  const totals = exportEverything();
  emptyStorage();
  finish('d', 5000, true);
  removeGames(allSummaries());
  await importEverything(totals);
  await importEverything(whole);
  expect(score()).toEqual({ won: 2, fought: 3 });
});
