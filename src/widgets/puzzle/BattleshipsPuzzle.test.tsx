import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { generatePuzzle } from '../../puzzle/index.js';
import { dailyPuzzleOptions } from '../../ui/puzzle/dailyPuzzleOptions.js';
import { BattleshipsPuzzle } from '../index.js';

const SMALL = 'rows 3 1 1 1\ncols 1 2 1 0 2\nfleet 3 2 1\ngiven A1 left, B4 single';
const wait = (ms = 1) => act(() => jest.advanceTimersByTimeAsync(ms));
const cell = (label) => screen.getByLabelText(new RegExp(`^${label},`));
const names = () =>
  [...screen.getByRole('grid').querySelectorAll('[aria-label]')].map((each) =>
    each.getAttribute('aria-label'),
  );
const said = () => screen.getByRole('status').textContent;
const markShips = (labels) =>
  labels.split(' ').forEach((label) => fireEvent.keyDown(cell(label), { key: 's' }));

async function show(props) {
  const page = render(<BattleshipsPuzzle {...props} />, { wrapper: StrictMode });
  await wait();
  return page;
}

async function press(name) {
  fireEvent.click(screen.getByText(name, { selector: 'button' }));
  await wait();
}

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
});
afterEach(() => jest.useRealTimers());

test('a puzzle given as text is timed from its first mark, reported once, and not stored', async () => {
  const onSolve = jest.fn();
  await show({ puzzle: SMALL, onSolve });
  await wait(60_000);
  markShips('B1');
  await wait(5000);
  await press('Check');
  markShips('C1 E2 E3');
  for (const name of ['Undo', 'Redo']) await press(name);
  expect(said()).toBe('Solved in 0:05');
  expect(onSolve.mock.calls).toEqual([
    [{ puzzle: expect.objectContaining({ fleet: [3, 2, 1] }), seconds: 5, hints: 1 }],
  ]);
  expect(localStorage).toHaveLength(0);
});

test('a new puzzle is solved by its hints, and then another is made', async () => {
  await show({ size: 6, grade: 'medium' });
  expect(screen.getByRole('heading')).toHaveTextContent('Medium, 6×6');
  const first = names();
  while (!said().startsWith('Solved')) for (const name of ['Hint', 'Apply']) await press(name);
  await press('New puzzle');
  expect(said()).toBe('');
  expect(names()).not.toEqual(first);
  fireEvent.keyDown(screen.getByRole('grid'), { key: 'Shift' });
  expect(cell('A1')).toHaveFocus();
});

test("today's is the site's, and yesterday's marks are not resumed on it", async () => {
  jest.setSystemTime(new Date(2027, 2, 8, 12));
  const yesterday = await show({ daily: true, storageKey: 'daily' });
  for (const name of ['Hint', 'Apply']) await press(name);
  yesterday.unmount();
  jest.setSystemTime(new Date(2027, 2, 9, 12));
  const page = await show({ daily: true, storageKey: 'daily' });
  const shown = names();
  page.unmount();
  await show({ puzzle: generatePuzzle(dailyPuzzleOptions('2027-03-09')).puzzle });
  expect(names()).toEqual(shown);
});

test('with a storageKey a new puzzle is resumed with its marks, unless they are damaged', async () => {
  const props = { size: 6, storageKey: 'puzzle' };
  let page = await show(props);
  for (const name of ['Hint', 'Apply']) await press(name);
  const marked = names();
  page.unmount();
  page = await show(props);
  expect(names()).toEqual(marked);
  page.unmount();
  localStorage.setItem('puzzle', localStorage.getItem('puzzle').replace('"seconds":0', '"seconds":"soon"'));
  await show(props);
  expect(screen.getByRole('timer')).toHaveTextContent('0:00');
});

test('Ctrl+Z undoes from inside the puzzle, and is left to the page outside it', async () => {
  await show({ puzzle: SMALL });
  markShips('E2');
  expect(fireEvent.keyDown(document.body, { key: 'z', ctrlKey: true })).toBe(true);
  expect(cell('E2')).toHaveAccessibleName('E2, ship');
  fireEvent.keyDown(cell('E2'), { key: 'z', ctrlKey: true });
  expect(cell('E2')).toHaveAccessibleName('E2, blank');
});

test('a screen reader is told that a mark meets a tally', async () => {
  await show({ puzzle: SMALL });
  markShips('E2');
  expect(screen.getByText('E2: ship. Row 2 meets its tally.').parentElement).toHaveAttribute('aria-live');
});

test('a screen reader is told every square of a long hint', async () => {
  await show({ puzzle: 'rows 0 1\ncols 1 0 0 0 0 0 0\nfleet 1' });
  await press('Hint');
  const hinted = names().filter((name) => name.endsWith('hinted water'));
  expect(hinted).toHaveLength(7);
  expect(said()).toContain(`All the water: ${hinted.map((name) => name.split(',')[0]).join(', ')}.`);
});

test('a tally of 0 keeps its box until its line is filled, and is never struck through', async () => {
  await show({ puzzle: SMALL });
  const look = (label) => getComputedStyle(cell(label).querySelector('b'));
  expect(look('Column A').textDecoration).toBe('line-through');
  expect(look('Column D').cssText).toBe(look('Column E').cssText);
  fireEvent.click(cell('Column D'));
  expect(look('Column D').cssText).not.toBe(look('Column E').cssText);
  expect(look('Column D').textDecoration).not.toBe('line-through');
});

test('a puzzle with a slip in it says so', async () => {
  await show({ puzzle: 'rows 1 0 1\ncols 1 1 1\nfleet 1 1' });
  expect(screen.getByText('This puzzle has no solution.')).toBeVisible();
  expect(screen.getByText(/rows total 2/)).toBeVisible();
});

test.each([
  [{ size: 40 }, /size must be a whole number from 6 to 16, not 40/],
  [{ grade: 'tough' }, /grade must be one of easy, medium, hard, expert, not the text "tough"/],
  [{ daily: true, size: 8 }, /only one of these/],
  [{ puzzle: 'rows 1 0 <b>\ncols 1 0 1\nfleet 1 1' }, /Line 1: "<b>" is not a whole number/],
  [{ puzzle: `${SMALL}\n\n${SMALL}` }, /holds 2 puzzles/],
  [{ puzzle: {} }, /rowTallies/],
])('%j is explained in its place', async (props, words) => {
  await show(props);
  expect(screen.getByRole('alert')).toHaveTextContent(words);
});
