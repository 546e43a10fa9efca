import { defineRules, RULES } from 'battleships';
import fc from 'fast-check';
import { across, randomBoard } from '../../domain/support/testing.js';
import { PuzzleAttempt } from '../../puzzle/PuzzleAttempt.js';
import { SMALL } from '../../puzzle/testing.js';
import { writeLayout } from '../games/setup/layouts.js';
import { allSummaries, keepGame, removeGame } from '../games/storage/games.js';
import { exportEverything, importEverything } from '../logbook/files/backup.js';
import { puzzles } from '../puzzles/puzzles.js';
import { emptyStorage, savedBattle } from '../testing.js';
import { lastPuzzle } from './bookmarks.js';
import { deviceId } from './browserState.js';
import { changeSettings } from './settings.js';

const rules = defineRules({ rows: 1, cols: 4, fleet: [4] });
const fleet = [across('a1', 4)];
const squares = fc.shuffledSubarray(['a1', 'b1', 'c1'], { minLength: 1 });
const battle = (id, shots, hints) =>
  savedBattle(
    { id, hints, rules, ownFleet: fleet, enemyFleet: fleet },
    shots.map((each) => `${each} ${each}`).join(' '),
  );

function mark(col) {
  const attempt = new PuzzleAttempt(SMALL, { record: puzzles.get('small'), device: deviceId() });
  attempt.sheet.cycle({ row: 2, col });
  attempt.tick();
  puzzles.merge('small', attempt.save());
}

const id = fc.constantFrom('one', 'two');
const playing = fc.tuple(id, squares, fc.nat(2)).map((args) => () => keepGame(battle(...args)));
const anything = fc.oneof(
  playing,
  fc.constant(() => allSummaries().slice(0, 1).forEach(removeGame)),
  fc.nat(4).map((col) => () => mark(col)),
  fc
    .constantFrom({ muted: true }, { muted: false }, { name: 'Ann' })
    .map((change) => () => changeSettings(change)),
  fc
    .tuple(fc.nat(3), fc.constantFrom(RULES.classic, RULES.atlantic))
    .map((args) => () => writeLayout('battle', randomBoard(...args))),
  id.map((code) => () => lastPuzzle.note({ code })),
);

/** The export of a fresh browser in which these things were done, at a time of its own. */
function browserAfter([time, acts]) {
  emptyStorage();
  jest.spyOn(Date, 'now').mockReturnValue(time);
  for (const act of acts) act();
  return exportEverything();
}
const browser = (act) => fc.tuple(fc.integer({ min: 2000, max: 2002 }), fc.array(act, { maxLength: 6 }));

async function merged(...files) {
  emptyStorage();
  for (const file of files) expect(await importEverything(file)).toMatchObject({ unreadable: 0, newer: 0 });
  return JSON.parse(exportEverything()).values;
}

test('two browsers merge alike in either order, and merging again changes nothing', () =>
  fc.assert(
    fc.asyncProperty(browser(anything), browser(anything), async (...both) => {
      const [a, b] = both.map(browserAfter);
      const once = await merged(a, b);
      expect(await merged(b, a)).toEqual(once);
      expect(await merged(a, b, a, b)).toEqual(once);
    }),
  ));

test('of three browsers’ games, in any order, every line of play is kept once', () =>
  fc.assert(
    fc.asyncProperty(browser(playing), browser(playing), browser(playing), async (...all) => {
      const linesIn = (values) =>
        Object.values(values).map(({ id, shots }) => `${id.split('_')[0]} ${shots}`);
      const [a, b, c] = all.map(browserAfter);
      const played = new Set([a, b, c].flatMap((file) => linesIn(JSON.parse(file).values)));
      const furthest = [...played]
        .filter((line) => ![...played].some((other) => other.startsWith(`${line} `)))
        .sort();
      for (const files of [
        [a, b, c],
        [c, a, b],
      ])
        expect(linesIn(await merged(...files)).sort()).toEqual(furthest);
    }),
  ));

test('two browsers’ marks on one puzzle are both kept', async () => {
  const files = [0, 1].map((col) => browserAfter([2000 + col, [() => mark(col)]]));
  await merged(...files);
  const { sheet } = new PuzzleAttempt(SMALL, { record: puzzles.get('small') });
  const marked = () => [0, 1].map((col) => sheet.markAt({ row: 2, col }));
  expect(marked()).toEqual(['unknown', 'water']);
  sheet.undo();
  expect(marked()).toEqual(['water', 'unknown']);
});
