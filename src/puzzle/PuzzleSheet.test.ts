import { allCoords } from '../domain/grid/coords.js';
import { at, label } from '../domain/support/testing.js';
import { ENGLISH } from '../languages/Language.js';
import { generatePuzzle } from './generate.js';
import { sizeOf } from './puzzle.js';
import { PuzzleSheet } from './PuzzleSheet.js';
import { SMALL, TWO_WAYS } from './testing.js';

const squares = (labels) => labels.split(' ').map(at);
const said = (phrase) => phrase && ENGLISH.say(phrase);

function sheetWith(ships, water = '', puzzle = SMALL) {
  const sheet = new PuzzleSheet(puzzle);
  if (ships) sheet.mark(squares(ships), 'ship');
  if (water) sheet.mark(squares(water), 'water');
  return sheet;
}
const on = (sheet, text) => sheet.getSnapshot().squares.find((square) => label(square.at) === text);

test('a square cycles through water, ship and blank, and a given stays', () => {
  const sheet = sheetWith();
  const cycled = (text) => (sheet.cycle(at(text)), on(sheet, text).mark);
  expect(['c3', 'c3', 'c3', 'a1'].map(cycled)).toEqual(['water', 'ship', 'unknown', 'ship']);
  expect(on(sheet, 'a1')).toMatchObject({ given: true, piece: 'left' });
});

test('pieces take their shape as the squares round them are marked', () => {
  expect(on(sheetWith('e2'), 'e2').piece).toBeNull();
  expect(on(sheetWith('b1 c1'), 'b1').piece).toBe('middle');
  const sheet = sheetWith('e2 e3', 'e1');
  expect(['e2', 'e3'].map((text) => on(sheet, text).piece)).toEqual(['top', null]);
  expect(on(sheetWith('e4', 'e3 d4'), 'e4').piece).toBe('single');
});

test('filling sweeps only blank squares, as one step', () => {
  const sheet = sheetWith('c1');
  sheet.fill(squares('a1 b1 c1 d1'), 'water');
  expect(['b1', 'c1', 'd1'].map((text) => on(sheet, text).mark)).toEqual(['water', 'ship', 'water']);
  sheet.undo();
  expect(on(sheet, 'd1').mark).toBe('unknown');
});

test('tallies show met and exceeded, and touching ships are flagged', () => {
  const sheet = sheetWith('c3 e3');
  expect(sheet.getSnapshot().rows).toEqual(['short', 'short', 'exceeded', 'met']);
  expect(sheet.getSnapshot().cols).toEqual(['met', 'short', 'met', 'met', 'short']);
  expect(['c3', 'b4', 'e3'].map((text) => on(sheet, text).touching)).toEqual([true, true, false]);
  expect(on(sheetWith('c4'), 'c4').touching).toBe(true);
});

test('a ship is found once it is closed in', () => {
  expect(sheetWith('b1 c1').getSnapshot().missing).toEqual([3, 2]);
  expect(sheetWith('b1 c1', 'd1').getSnapshot().missing).toEqual([2]);
});

test('it is solved by its ships alone, and by any solution', () => {
  const solved = (...marks) => sheetWith(...marks).getSnapshot().solved;
  expect([solved('b1 c1 e2 e3'), solved('b1 c1 e2')]).toEqual([true, false]);
  expect([
    solved('a1 c3', '', TWO_WAYS),
    solved('c1 a3', '', TWO_WAYS),
    solved('a1 a3', '', TWO_WAYS),
  ]).toEqual([true, true, false]);
  const wrongEnd = {
    rowTallies: [2],
    colTallies: [null, 1, null],
    fleet: [2],
    givens: [{ at: at('b1'), piece: 'left' }],
  };
  expect([solved('a1', '', wrongEnd), solved('c1', '', wrongEnd)]).toEqual([false, true]);
});

test('undo, redo and restart; a move that changes nothing is no step', () => {
  const sheet = sheetWith('e2');
  const listener = jest.fn();
  sheet.subscribe(listener);
  const marked = sheet.getSnapshot();
  sheet.mark(squares('e2 a1'), 'ship');
  expect(sheet.getSnapshot()).toBe(marked);
  sheet.restart();
  expect(on(sheet, 'e2').mark).toBe('unknown');
  sheet.undo();
  sheet.undo();
  sheet.undo();
  expect(sheet.getSnapshot()).toMatchObject({ canUndo: false, canRedo: true });
  sheet.redo();
  expect(sheet.getSnapshot().marks).toEqual(marked.marks);
  sheet.cycle(at('c3'));
  expect(sheet.getSnapshot().canRedo).toBe(false);
  expect(listener).toHaveBeenCalledTimes(5);
  expect(new PuzzleSheet(SMALL, marked.marks).getSnapshot().squares).toEqual(marked.squares);
});

test('check finds the wrong marks, by whichever solution is nearest', () => {
  expect(sheetWith('e2 c3', 'b1 d1').check().wrong.map(label)).toEqual(['b1', 'c3']);
  expect(sheetWith('c1', '', TWO_WAYS).check()).toEqual({ solvable: 'yes', wrong: [] });
  expect(sheetWith('c1 a3 c3', '', TWO_WAYS).check().wrong.map(label)).toEqual(['c3']);
  expect(sheetWith('', '', { ...TWO_WAYS, fleet: [2] }).check().solvable).toBe('no');
});

test('a hint points out a wrong mark before anything else', () => {
  const sheet = sheetWith('c3');
  const hint = sheet.hint();
  expect(hint.wrong).toEqual([at('c3')]);
  expect([hint.title, hint].map(said)).toEqual(['A wrong mark', 'C3 is marked as ship, but it is water.']);
  sheet.apply(hint);
  expect(on(sheet, 'c3').mark).toBe('water');
});

test.each([
  ['an expert puzzle', generatePuzzle({ rows: 7, cols: 7, grade: 'expert', seed: 1 }).puzzle],
  ['one with two solutions', TWO_WAYS],
])('hints alone solve %s', (_, puzzle) => {
  const sheet = new PuzzleSheet(puzzle);
  for (let step = 0; step < 49 && !sheet.getSnapshot().solved; step++) sheet.apply(sheet.hint());
  expect(sheet.getSnapshot().solved).toBe(true);
});

test('the other way round, a square is ship first', () => {
  const sheet = sheetWith();
  expect([1, 2, 3].map(() => (sheet.cycle(at('c3'), true), on(sheet, 'c3').mark))).toEqual([
    'ship',
    'water',
    'unknown',
  ]);
});

test('a given ship of unknown shape stays, and takes its shape from the marks round it', () => {
  const puzzle = { ...SMALL, shipSquares: [at('e2')] };
  expect(on(sheetWith('', 'e2', puzzle), 'e2')).toMatchObject({ mark: 'ship', given: true, piece: null });
  expect(on(sheetWith('e3', 'e1', puzzle), 'e2').piece).toBe('top');
});

describe('a supposition', () => {
  function supposing() {
    const sheet = sheetWith('b1');
    sheet.suppose();
    sheet.mark(squares('c1 e2'), 'ship');
    return sheet;
  }
  const pencilled = (sheet) =>
    sheet
      .getSnapshot()
      .squares.filter((_, i) => sheet.getSnapshot().pencilled[i])
      .map((square) => label(square.at));

  test('puts the marks made since in pencil', () => expect(pencilled(supposing())).toEqual(['c1', 'e2']));

  test('is kept as one', () => {
    const sheet = supposing();
    sheet.settle('keep');
    expect([pencilled(sheet), on(sheet, 'e2').mark]).toEqual([[], 'ship']);
  });

  test('is dropped as one, which can be undone', () => {
    const sheet = supposing();
    sheet.settle('drop');
    expect(['b1', 'c1', 'e2'].map((text) => on(sheet, text).mark)).toEqual(['ship', 'unknown', 'unknown']);
    sheet.undo();
    expect(pencilled(sheet)).toEqual(['c1', 'e2']);
  });
});

test.each([
  ['b1 c1 e2', 'Row 3 has too few ship squares.'],
  ['b1 c1 e1 e2 e3', 'Row 1 has too many ship squares.'],
  ['b1 e1 c2 e3', 'Two ships touch at A1.'],
])('a full board with ships on %s says what is wrong', (ships, fault) => {
  const sheet = sheetWith(ships);
  expect(said(sheet.getSnapshot().fault)).toBe(ships.includes('c2') ? fault : undefined);
  sheet.fill(allCoords(sizeOf(SMALL)), 'water');
  expect(said(sheet.getSnapshot().fault)).toBe(fault);
});

test('a board that meets its tallies with the wrong ships says so', () => {
  const puzzle = { rowTallies: [2, 0, 1], colTallies: [1, 1, 1, 0], fleet: [1, 1, 1], givens: [] };
  expect(said(sheetWith('a1 b1 c3', '', puzzle).getSnapshot().fault)).toBe(
    'The ships marked have lengths 2 1, but the fleet has 1 1 1.',
  );
});
