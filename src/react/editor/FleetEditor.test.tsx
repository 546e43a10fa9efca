import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defineRules, Gameboard, RULES } from '../../domain/index.js';
import { across, boardWith, squares } from '../../domain/support/testing.js';
import { ENGLISH, Language } from '../../languages/Language.js';
import { Wording } from '../Wording.js';
import { FleetEditor } from './FleetEditor.js';
import { describePlace } from './labels.js';

const rules = defineRules({ rows: 5, cols: 5, fleet: [3, 2] });
const cell = (name) => screen.getByRole('gridcell', { name: new RegExp(`^${name},`) });
const said = () => screen.getByRole('status').textContent;
const places = (board) => board.ownerView().ships.map((ship) => ENGLISH.say(describePlace(ship)));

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
  render(<input />);
  await userEvent.type(screen.getByRole('textbox'), 'r');
  expect(places(board)).toEqual(['A1 to C1', 'A5 to B5']);
});

test('lifting a ship says so, from the grid and from the list, until it is carried', async () => {
  editing();
  expect(said()).toContain('Enter');
  await userEvent.tab();
  await userEvent.keyboard('{Enter}');
  expect(said()).toBe('Cruiser lifted. Choose its new square.');
  act(() => screen.getByRole('button', { name: /^Destroyer/ }).focus());
  await userEvent.keyboard('{Enter}');
  expect(said()).toBe('Destroyer lifted. Choose its new square.');
  await userEvent.keyboard('{ArrowUp}');
  expect(said()).toBe('Destroyer over A4 to B4: it fits.');
});

test('only the Escape that puts a ship back is kept from a dialog', async () => {
  const onKeyDown = jest.fn();
  const board = boardWith(rules, [across('a1', 3), across('a5', 2)]);
  const { container } = render(<FleetEditor board={board} label="Your fleet" />);
  await userEvent.tab();
  await userEvent.keyboard('{Enter}');
  container.addEventListener('keydown', onKeyDown);
  const escape = () => fireEvent.keyDown(cell('A1'), { key: 'Escape' });
  expect([escape(), said(), escape()]).toEqual([false, 'Cruiser stays on A1 to C1.', true]);
  expect(onKeyDown).toHaveBeenCalledTimes(1);
});

test("the host's changes to the fleet are told, and the same news is told afresh", async () => {
  const draw = (a, b) => (
    <FleetEditor
      board={boardWith(rules, [across(a, 3), across(b, 2)])}
      label="Your fleet"
      onShuffle={() => rerender(draw('c3', 'c4'))}
    />
  );
  const { rerender } = render(draw('a1', 'a5'));
  await userEvent.click(screen.getByRole('button', { name: 'Shuffle' }));
  expect(said()).toBe('The fleet is shuffled.');
  rerender(draw('c3', 'a5'));
  expect(said()).toBe('Destroyer on A5 to B5.');
  rerender(draw('a1', 'a2'));
  const first = screen.getByText('The fleet is rearranged.');
  rerender(draw('b1', 'b2'));
  expect(screen.getByText('The fleet is rearranged.')).not.toBe(first);
});

test('its words, its ships and its refusals are said in the wording that is provided', async () => {
  const french = new Language('fr', {
    'Cruiser // a ship': 'croiseur',
    'Destroyer // a ship': 'torpilleur',
    'open water // a square with no ship': 'eau libre',
    'The {ship} would overlap the {other}.': 'Le {ship} chevaucherait le {other}.',
  });
  render(
    <Wording.Provider value={(value) => french.say(value)}>
      <FleetEditor board={boardWith(rules, [across('a1', 3), across('a2', 2)])} label="Flotte" />
    </Wording.Provider>,
  );
  expect(['A1', 'E5'].map((name) => cell(name).getAttribute('aria-label'))).toEqual([
    'A1, croiseur',
    'E5, eau libre',
  ]);
  await userEvent.tab();
  await userEvent.keyboard('{Enter}{ArrowDown}{Enter}');
  expect(said()).toBe('Le croiseur chevaucherait le torpilleur.');
});

describe('among islands', () => {
  const amongIslands = (land) =>
    editing(
      {},
      boardWith(defineRules({ ...rules, islands: squares(land) }), [across('a1', 3), across('a5', 2)]),
    );

  test('a ship cannot be set down on land, and the reason is said', async () => {
    const board = amongIslands('c3');
    await userEvent.click(screen.getByRole('button', { name: /^Cruiser/ }));
    await userEvent.click(screen.getByRole('gridcell', { name: 'C3, land' }));
    expect([said(), ...places(board)]).toEqual(['The Cruiser would be on land.', 'A1 to C1', 'A5 to B5']);
  });

  test('a ship cannot be turned onto land', async () => {
    const board = amongIslands('a2 b2 c2 d2 a3 b3 c3 d3');
    await userEvent.click(cell('A1'));
    expect([said(), ...places(board)]).toEqual([
      'There is no room to turn that ship.',
      'A1 to C1',
      'A5 to B5',
    ]);
  });
});

test('the first hint suits the pointer, and follows a change of it', () => {
  const query = Object.assign(new EventTarget(), { matches: true });
  jest.spyOn(window, 'matchMedia').mockReturnValue(query);
  editing();
  expect(said()).toBe('Drag a ship to move it. Tap it to turn it.');
  query.matches = false;
  act(() => void query.dispatchEvent(new Event('change')));
  expect(said()).toBe('Drag a ship, or lift it with Enter. A click or R turns it.');
});

test("it is drawn where there is no matchMedia, as in a host's tests", () => {
  const { matchMedia } = window;
  window.matchMedia = undefined;
  try {
    editing();
    expect(said()).toMatch(/^Drag a ship/);
  } finally {
    window.matchMedia = matchMedia;
  }
});
