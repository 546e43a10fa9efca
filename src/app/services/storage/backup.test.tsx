import fc from 'fast-check';
import { cells, label } from '../../../domain/testing.js';
import { emptyStorage, fleetOf, savedBattle, savedHunt } from '../../testing.js';
import { exportEverything, importEverything } from './backup.js';
import { gameFormat } from './gameFormat.js';
import { gameIds, readGame, readSummary, removeGame, writeGame } from './games.js';
import { progressFormat } from './puzzles.js';
import { changeSettings, readSettings } from './settings.js';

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
    progressFormat.write('puzzle:x', { marks: ['ship', 'unknown'], seconds: 9 });
    localStorage['battleships:aside:settings:1'] = '{"cut';
    before = Object.keys(localStorage).sort();
  });
  expect(await importEverything(file)).toEqual({
    added: 1,
    extended: 0,
    known: 0,
    settings: 1,
    newer: 0,
    unreadable: 0,
    unsaved: 0,
  });
  expect(Object.keys(localStorage).sort()).toEqual(before);
  expect([readGame('game1'), readSettings().theme, progressFormat.read('puzzle:x').seconds]).toEqual([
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
  expect(await importEverything(file)).toMatchObject({ added: 1, unsaved: 1 });
  blocked.mockRestore();
  removeGame('game1');
});

test("this browser's settings, and the further progress on a puzzle, win", async () => {
  const progress = (key, ...marks) => progressFormat.write(key, { marks, seconds: 0 });
  const file = exported(
    () => (
      changeSettings({ theme: 'night' }),
      progress('puzzle:a', 'ship', 'water'),
      progress('puzzle:b', 'ship')
    ),
  );
  changeSettings({ theme: 'day' });
  progress('puzzle:a', 'water');
  progress('puzzle:b', 'water', 'water');
  await importEverything(file);
  expect([
    readSettings().theme,
    ...['puzzle:a', 'puzzle:b'].map((key) => progressFormat.read(key).marks.join()),
  ]).toEqual(['day', 'ship,water', 'water,water']);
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
  const daily = (shots) => savedHunt('daily', { id: 'daily-2027-01-01' }, shots);
  const squares = fleetOf(2).flatMap(cells);
  const file = exported(() => writeGame(daily(squares)));
  writeGame(daily(squares.slice(-1)));
  await importEverything(file);
  expect([readSummary('daily-2027-01-01').result.shots, gameIds().length]).toEqual([17, 2]);
});

test('a solved puzzle is not replaced by a fuller sheet, which is kept aside', async () => {
  const file = exported(() => progressFormat.write('puzzle:a', { marks: ['water', 'water'], seconds: 1 }));
  progressFormat.write('puzzle:a', { marks: ['ship', 'unknown'], seconds: 2, solved: true });
  await importEverything(file);
  expect(progressFormat.read('puzzle:a').solved).toBe(true);
  expect(Object.values(localStorage).join()).toContain('"ww"');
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
  ['{"application":"battleships","version":3}', 'newer version'],
])('refuses %s', (text, message) => expect(importEverything(text)).rejects.toThrow(message));

describe('junk', () => {
  const stored = gameFormat.pack(savedBattle({}, 'a1 b2'));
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
        fc.dictionary(fc.constantFrom('game:a', 'puzzle:a', 'settings', 'layout', '__proto__'), junk),
        async (values) => {
          expect(
            await importEverything(JSON.stringify({ application: 'battleships', version: 1, values })),
          ).toMatchObject({ unsaved: 0 });
          expect(['system', 'day', 'night']).toContain(readSettings().theme);
        },
      ),
    ));
});
