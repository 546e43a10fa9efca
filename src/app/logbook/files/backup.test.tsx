import { RULES } from 'battleships';
import fc from 'fast-check';
import { AdvisedGame } from '../../../ai/adviser/AdvisedGame.js';
import { cells, label } from '../../../domain/support/testing.js';
import { storedAdvice } from '../../adviser/storedAdvice.js';
import { fleetTries } from '../../daily/dailyFleet.js';
import { scoreOf } from '../../games/score.js';
import {
  allSummaries,
  games,
  noteReview,
  readGame,
  readSummary,
  removeGame,
  reviveGame,
} from '../../games/storage/games.js';
import { summaryOf } from '../../games/summary.js';
import { puzzles } from '../../puzzles/puzzles.js';
import { changeSettings, readSettings } from '../../storage/settings.js';
import { emptyStorage, fleetOf, savedBattle, savedOneSided, gameIds, writeGame } from '../../testing.js';
import { exportEverything, importEverything } from './backup.js';

beforeEach(emptyStorage);

const allShots = () =>
  gameIds()
    .map((id) => readGame(id).record.shots.map(label).join(' '))
    .sort();

function exported(fill) {
  fill();
  const text = exportEverything();
  emptyStorage();
  return text;
}

test('an export brings everything to another browser, unreadable values too', async () => {
  let before;
  const file = exported(() => {
    writeGame(savedBattle({}, 'a1 b2'));
    writeGame(savedBattle({ id: 'not-in-the-logbook' }));
    changeSettings({ theme: 'night' });
    puzzles.set('x', { sheets: {}, seconds: 9, hints: 0 });
    localStorage['battleships:aside:settings:1'] = '{"cut';
    before = Object.keys(localStorage).sort();
  });
  expect(await importEverything(file)).toEqual({
    added: 1,
    extended: 0,
    known: 0,
    puzzles: 0,
    removed: [],
    newer: 0,
    unreadable: 0,
    isStored: true,
  });
  expect(Object.keys(localStorage).sort()).toEqual(before);
  expect([readGame('game1'), readSettings().theme, puzzles.get('x').seconds]).toEqual([
    savedBattle({}, 'a1 b2'),
    'night',
    9,
  ]);
  expect(localStorage['battleships:aside:settings:1']).toBe('{"cut');
});

test.each([
  ['the same game', 'a1 b2', {}, ['a1 b2']],
  ['an earlier state of it', 'a1', {}, ['a1 b2']],
  ['a later state of it', 'a1 b2 c3', {}, ['a1 b2 c3']],
  ['a game that went another way', 'a1 d4', {}, ['a1 b2', 'a1 d4']],
  ['another game under its id', 'a1', { enemyFleet: fleetOf(9) }, ['a1', 'a1 b2']],
])('importing %s, twice, loses and doubles nothing', async (_, shots, more, expected) => {
  const file = exported(() => writeGame(savedBattle(more, shots)));
  writeGame(savedBattle({}, 'a1 b2'));
  await importEverything(file);
  expect(await importEverything(file)).toMatchObject({ added: 0, known: 1 });
  expect(allShots()).toEqual(expected);
});

test('a game that went further is reported as extended, not added', async () => {
  const file = exported(() => writeGame(savedBattle({}, 'a1 b2 c3')));
  writeGame(savedBattle({}, 'a1 b2'));
  expect(await importEverything(file)).toMatchObject({ added: 0, extended: 1, known: 0 });
});

test('a game that the browser will not store is added all the same, and reported as unsaved', async () => {
  const file = exported(() => writeGame(savedBattle({}, 'a1 b2')));
  const blocked = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  expect(await importEverything(file)).toMatchObject({ added: 1, isStored: false });
  blocked.mockRestore();
  games.set('game1', null);
});

test('each setting is as it was last changed, in either browser', async () => {
  const file = exported(() => changeSettings({ theme: 'night', name: 'Ann' }));
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000);
  changeSettings({ theme: 'day' });
  await importEverything(file);
  expect(readSettings()).toMatchObject({ theme: 'day', name: 'Ann' });
});

/** Both fleets lie alike and are fired at alike, so whoever begins wins. */
function finish(id, won, more = {}) {
  const shots = fleetOf(2)
    .flatMap(cells)
    .flatMap((square) => [square, square])
    .slice(0, -1);
  const result = { at: 5000, won, shots: won ? 17 : 16 };
  writeGame(savedBattle({ id, ownFleet: fleetOf(2), first: won ? 'me' : 'enemy', result, ...more }, shots));
}

test('hints and a review are kept when the shots match', async () => {
  const file = exported(() => finish('a', true, { hints: 2 }));
  finish('a', true);
  noteReview('a', { accuracy: 0.6847, lessons: [] });
  await importEverything(file);
  expect(readSummary('a')).toMatchObject({ hints: 2, result: { accuracy: 0.6847 } });
});

describe('a file from a browser in which games were removed', () => {
  const score = () => scoreOf({ mode: 'battle', opponent: 'lieutenant' }, games.all());
  let whole, emptied;
  beforeEach(async () => {
    whole = exported(
      () => (finish('a', true), finish('b', false), finish('c', true, { opponent: 'admiral' })),
    );
    await importEverything(whole);
    emptied = exported(() => allSummaries().forEach(removeGame));
  });

  test('removes nothing here, whichever file comes first', async () => {
    for (const files of [
      [whole, emptied],
      [emptied, whole],
    ]) {
      emptyStorage();
      for (const file of files) await importEverything(file);
      expect([gameIds(), score()]).toEqual([['a', 'b', 'c'], { won: 1, lost: 1 }]);
    }
  });

  test('brings their wins and losses', async () => {
    await importEverything(emptied);
    expect([gameIds(), score()]).toEqual([[], { won: 1, lost: 1 }]);
  });

  test('games that were removed here are offered back, and can be removed again', async () => {
    await importEverything(whole);
    allSummaries().forEach(removeGame);
    const removal = games.get('a');
    const { removed } = await importEverything(whole);
    expect([removed.length, gameIds()]).toEqual([3, []]);
    removed.forEach(reviveGame);
    games.merge('a', removal); // as from a linked device
    expect([gameIds(), score()]).toEqual([['a', 'b', 'c'], { won: 1, lost: 1 }]);
    allSummaries().forEach(removeGame);
    expect(gameIds()).toEqual([]);
  });
});

test('a file of puzzles reports them', async () => {
  const sheets = { phone: { marks: ['ship'], at: 1 } };
  const file = exported(() => puzzles.set('x', { sheets, seconds: 9, hints: 0 }));
  expect(await importEverything(file)).toMatchObject({ added: 0, puzzles: 1 });
});

test('a file’s advised game does not take the place of the one under way', async () => {
  const advised = (col) => ({
    ...new AdvisedGame(RULES.classic).save(),
    answers: [{ at: { row: 0, col }, result: 'miss' }],
    volleys: [1],
    lettersDown: false,
  });
  const file = exported(() => storedAdvice.note(advised(1)));
  jest.spyOn(Date, 'now').mockReturnValueOnce(5);
  storedAdvice.note(advised(2));
  await importEverything(file);
  expect(storedAdvice.latest().answers[0].at.col).toBe(2);
});

test.each([
  ['the Corsair', 3, 'corsair', undefined],
  ['the Corsair', 4, 'corsair', 0.85],
  ['anyone else', 3, 'admiral', 0.85],
])(
  'a grade against %s from version %i is kept only if it can be trusted',
  (_, version, opponent, accuracy) => {
    finish('a', true, { opponent });
    noteReview('a', { accuracy: 0.85, lessons: [] });
    localStorage['battleships:game:a'] = JSON.stringify({
      ...JSON.parse(localStorage['battleships:game:a']),
      version,
      hints: 1,
    });
    expect(readSummary('a').result.accuracy).toBe(accuracy);
  },
);

test('a battle that was abandoned here, and played on elsewhere, comes back', async () => {
  const file = exported(() => writeGame(savedBattle({}, 'a1 b2 c3')));
  writeGame(savedBattle({}, 'a1 b2'));
  removeGame(readSummary('game1'));
  await importEverything(file);
  expect(allShots()).toEqual(['a1 b2 c3']);
});

test('two browsers that trade files back and forth double nothing', async () => {
  const files = ['a1 b2', 'a1 d4'].map((shots) => exported(() => writeGame(savedBattle({}, shots))));
  for (const side of [0, 1, 0, 1]) {
    await importEverything(files[side]);
    await importEverything(files[1 - side]);
    expect(allShots()).toEqual(['a1 b2', 'a1 d4']);
    files[side] = exported(() => {});
  }
});

test('a daily fleet sunk elsewhere counts, though one shot was fired at it here', async () => {
  const daily = (shots) => savedOneSided('daily', { id: 'daily-2027-01-01', scored: true }, shots);
  const squares = fleetOf(2).flatMap(cells);
  const file = exported(() => writeGame(daily(squares)));
  writeGame(daily(squares.slice(-1)));
  await importEverything(file);
  expect([fleetTries().get('2027-01-01'), gameIds().length]).toMatchObject([
    { isDone: true, scored: true },
    2,
  ]);
});

test('an illegal game is kept aside, and the rest is imported', async () => {
  const file = exported(
    () => (writeGame(savedBattle({}, 'a1 b2 a1')), writeGame(savedBattle({ id: 'other' }, 'c3'))),
  );
  expect(await importEverything(file)).toMatchObject({ added: 1, unreadable: 1 });
  expect(Object.keys(localStorage).filter((key) => key.includes('aside'))).toHaveLength(1);
});

test.each([
  ['{"application":"battleships","version":1,"val', 'cut short'],
  ['{"version":2,"builds":[]}', 'not a file exported by Battleships'],
  ['[]', 'not a file exported by Battleships'],
  ['{"application":"battleships","version":99}', 'newer version'],
])('refuses %s', (text, message) => expect(importEverything(text)).rejects.toThrow(message));

describe('junk', () => {
  const stored = { version: 3, ...summaryOf(savedBattle({}, 'a1 b2')), rules: 'classic' };
  const junk = fc.oneof(
    fc.jsonValue(),
    fc
      .tuple(fc.constantFrom(...Object.keys(stored)), fc.jsonValue())
      .map(([key, value]) => ({ ...stored, [key]: value })),
  );

  test('in a save gives a game or nothing, and is never lost', () => {
    let count = 0;
    fc.assert(
      fc.property(
        fc.oneof(
          junk.map((value) => JSON.stringify(value)),
          fc.string(),
        ),
        (text) => {
          const id = `junk${count++}`;
          localStorage[`battleships:game:${id}`] = text;
          expect([undefined, 'battle']).toContain((readSummary(id) && readGame(id))?.mode);
          expect(Object.values(localStorage)).toContain(text);
        },
      ),
      { numRuns: 300 },
    );
  });

  test('in an import gives a report', () =>
    fc.assert(
      fc.asyncProperty(
        fc.dictionary(
          fc.constantFrom('game:a', 'puzzle:a', 'settings', 'layout', 'notes:a', 'adviser', '__proto__'),
          junk,
        ),
        async (values) => {
          expect(
            await importEverything(JSON.stringify({ application: 'battleships', version: 1, values })),
          ).toMatchObject({ isStored: true });
          expect(['system', 'day', 'night']).toContain(readSettings().theme);
        },
      ),
    ));
});
