import { act, fireEvent, render, screen } from '@testing-library/react';
import { Gameboard } from '../domain/index.js';
import { defineRules } from '../domain/rules/rules.js';
import { Board } from '../react/Board.js';
import { focusBoard } from './BoardFrame.js';

const view = new Gameboard(defineRules({ rows: 3, cols: 3, fleet: [2] })).ownerView();
const square = (label) => screen.getByRole('gridcell', { name: new RegExp(`^${label},`) });
const wait = () => act(() => jest.advanceTimersByTime(1000));

function show(onCellSelect) {
  const page = (
    <>
      <Board view={view} label="Waters" onCellSelect={onCellSelect} />
      <button>Hint</button>
    </>
  );
  return render(page).container;
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a focus that was lost goes to the grid, and then to its square', () => {
  const frame = show();
  focusBoard(frame);
  focusBoard(frame);
  expect(screen.getByRole('grid')).toHaveFocus();
  wait();
  expect(square('A1')).toHaveFocus();
});

test('from a control that is still there it goes straight to the square', () => {
  const frame = show();
  screen.getByRole('button').focus();
  focusBoard(frame);
  expect(square('A1')).toHaveFocus();
});

test.each([
  ['ArrowRight', 'B1'],
  ['Enter', 'A1'],
])('%s on the grid goes to %s, and selects nothing', (key, label) => {
  const onCellSelect = jest.fn();
  focusBoard(show(onCellSelect));
  fireEvent.keyDown(screen.getByRole('grid'), { key });
  expect(square(label)).toHaveFocus();
  expect(onCellSelect).not.toHaveBeenCalled();
});

test('a player who has moved on is not brought back', () => {
  focusBoard(show());
  screen.getByRole('button').focus();
  wait();
  expect(screen.getByRole('button')).toHaveFocus();
});
