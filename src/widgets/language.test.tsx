import { act, fireEvent, render, screen } from '@testing-library/react';
import { speak } from '../languages/current.js';
import { BattleshipsGame, BattleshipsPuzzle } from './index.js';

const SMALL = 'rows 3 1 1 1\ncols 1 2 1 0 2\nfleet 3 2 1\ngiven A1 left, B4 single';

async function changeToSpanish() {
  await act(async () => void (document.documentElement.lang = 'es'));
  await screen.findByText((_, element) => element.matches('[role=group][lang=es]'));
}

afterEach(() =>
  act(async () => {
    document.documentElement.lang = '';
    speak('en');
  }),
);

test("a puzzle's squares follow a change of language", async () => {
  render(<BattleshipsPuzzle puzzle={SMALL} />);
  await screen.findByText('Easy, 4×5');
  fireEvent.click(screen.getByLabelText('B2, blank'));
  await changeToSpanish();
  expect(screen.getByLabelText('B2, agua')).toBeTruthy();
});

test("a game's fleets follow a change of language", async () => {
  render(<BattleshipsGame />);
  fireEvent.click(screen.getByText('Start'));
  await screen.findAllByLabelText('Carrier, length 5, afloat');
  await changeToSpanish();
  expect(screen.queryAllByLabelText(/afloat/)).toEqual([]);
});
