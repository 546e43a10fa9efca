import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defineRules, Gameboard, RULES } from '../../domain/index.js';
import { across, boardWith } from '../../domain/testing.js';
import { FleetEditor } from './FleetEditor.js';
import { describePlace } from './labels.js';

const rules = defineRules({ rows: 5, cols: 5, fleet: [3, 2] });
const cell = (name) => screen.getByRole('gridcell', { name: new RegExp(`^${name},`) });
const said = () => screen.getByRole('status').textContent;
const places = (board) => board.ownerView().ships.map(describePlace);

function editing(props = {}, board = boardWith(rules, [across('a1', 3), across('a5', 2)])) {
  render(<FleetEditor board={board} label="Your fleet" {...props} />);
  return board;
}

test('by keyboard a ship is lifted, previewed, turned and set down', async () => {
  const board = editing();
  await userEvent.tab();
  await userEvent.keyboard('{Enter}{ArrowDown}{ArrowRight}');
  expect(said()).toBe('Cruiser over B2 to D2: it fits.');
  await userEvent.keyboard('r{Enter}');
  expect(places(board)).toEqual(['B2 to B4', 'A5 to B5']);
});

test('a click turns a ship, and a refused move says why and changes nothing', async () => {
  const board = editing();
  await userEvent.click(cell('A1'));
  await userEvent.click(cell('A4'));
  expect([said(), ...places(board)]).toEqual([
    'The Cruiser would overlap the Destroyer.',
    'A1 to A3',
    'A5 to B5',
  ]);
});

test('an empty board is filled, and Shuffle gives another whole fleet', async () => {
  const board = editing({}, new Gameboard(RULES.classic));
  const before = places(board);
  await userEvent.click(screen.getByRole('button', { name: 'Shuffle' }));
  expect([before.length, places(board).length]).toEqual([5, 5]);
  expect(places(board)).not.toEqual(before);
});

test('Shuffle leaves a board that has been fired at', async () => {
  const board = editing({}, boardWith(rules, [across('a1', 3), across('a5', 2)], 'c3'));
  await userEvent.click(screen.getByRole('button', { name: 'Shuffle' }));
  expect([said(), ...places(board)]).toEqual([
    expect.stringContaining('once the shooting has begun'),
    'A1 to C1',
    'A5 to B5',
  ]);
});

test('every word can be replaced', async () => {
  const labels = {
    shuffle: 'Mêler',
    rotate: 'Tourner',
    ships: 'Navires',
    corner: 'Ligne',
    ship: ({ length }) => `Navire ${length}`,
    cell: ({ ship }) => (ship ? 'navire' : 'eau'),
    news: ({ kind }) => `(${kind})`,
  };
  editing({ labels, label: 'Flotte' });
  await userEvent.click(screen.getByRole('button', { name: 'Tourner' }));
  expect(said()).toBe('(moved)');
  expect(document.body.innerHTML).not.toMatch(/Cruiser|Shuffle|Rotate|Ships|water"|Row/);
});

test('R typed into a field of the page turns nothing', async () => {
  const board = editing();
  await userEvent.click(screen.getByRole('button', { name: /^Cruiser/ }));
  await userEvent.type(document.body.appendChild(document.createElement('input')), 'r');
  expect(places(board)).toEqual(['A1 to C1', 'A5 to B5']);
});
