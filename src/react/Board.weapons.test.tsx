import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defineRules } from '../domain/index.js';
import { across, at, barrage, boardWith, down, sonar, squares, torpedo } from '../domain/support/testing.js';
import { landingTimes } from './art/landing.js';
import { Board } from './Board.js';

const rules = defineRules({
  rows: 5,
  cols: 5,
  fleet: [3, 2],
  islands: squares('c3'),
  weapons: { sonar: 1, torpedo: 1, barrage: 1 },
  charges: 6,
});

function after(moves, ships = [across('a1', 3), down('e4', 2)]) {
  const board = boardWith(rules, ships);
  for (const move of moves) board.receiveMove(move);
  return board;
}

const drawn = (moves, props = {}) => (
  <Board view={after(moves).opponentView()} label="Enemy waters" {...props} />
);
const square = (label) => screen.getByRole('gridcell', { name: new RegExp(`^${label},`) });
const nameOf = (label) => square(label).getAttribute('aria-label');
const all = (selector) => [...document.querySelectorAll(selector)];
const signs = () => all('[data-reach] > path').length;

test("land and the sonar's findings are named, and a contact goes when it is hit", () => {
  const heard = [sonar('a1'), sonar('a5')];
  const { rerender } = render(drawn(heard));
  expect(['C3', 'B2', 'A5'].map(nameOf)).toEqual([
    'C3, land',
    'B2, not fired at, sonar contact',
    'A5, not fired at, sonar found nothing',
  ]);
  expect(all('[data-contact]')).toHaveLength(1);
  rerender(drawn([...heard, at('a1')]));
  expect([nameOf('B2'), all('[data-contact]')]).toEqual(['B2, not fired at', []]);
});

test.each([
  ['without a reach only untried water', undefined, 'b4'],
  ['with a reach any square', () => undefined, 'c3 a5 b4'],
])('%s can be selected', async (_, reach, expected) => {
  const chosen = [];
  render(drawn([at('a5')], { reach, onCellSelect: (at) => chosen.push(at) }));
  for (const label of ['C3', 'A5', 'B4']) await userEvent.click(square(label));
  expect(chosen).toEqual(squares(expected));
});

test('a reach marks the untried water that the move covers', () => {
  render(drawn([at('b2')], { reach: barrage('c3') }));
  expect(signs()).toBe(7);
});

test('a reach follows the focus and the mouse, and no square is rendered again', async () => {
  const renderCell = jest.fn();
  render(drawn([], { reach: (at) => ({ ...at, weapon: 'sonar' }), renderCell }));
  renderCell.mockClear();
  expect(signs()).toBe(0);
  await userEvent.tab();
  expect(signs()).toBe(4);
  await userEvent.hover(square('C1'));
  expect(signs()).toBe(6);
  await userEvent.unhover(square('C1'));
  expect(signs()).toBe(0);
  expect(renderCell).not.toHaveBeenCalled();
});

test.each([sonar('b2'), barrage('e5'), torpedo('e1', 'down')])(
  'a $weapon is played when it is used, and not when a board is first drawn',
  (move) => {
    const { rerender } = render(drawn([move]));
    rerender(drawn([move]));
    expect(all('[data-strike], [data-splash], [data-lands], [data-sinking]')).toEqual([]);
    rerender(drawn([]));
    rerender(drawn([move]));
    expect(all(`[data-strike=${move.weapon}]`)).toHaveLength(1);
  },
);

test("a torpedo's shots land as it passes them, at the times that sounds are given", () => {
  const moves = [at('e2'), torpedo('e1', 'down')];
  render(drawn([])).rerender(drawn(moves));
  const times = landingTimes(after(moves).opponentView().moves.at(-1), rules);
  expect(times).toEqual([65, 195, 260]);
  expect(all('[data-splash]').map(({ style }) => parseInt(style.animationDelay))).toEqual(times);
});

test('two fleets that answered the same moves alike give the same HTML, sonar included', () => {
  const moves = [sonar('b2'), sonar('a5'), barrage('b5'), torpedo('a3', 'right'), sonar('e5')];
  function pages(ships, kind) {
    const { container, rerender } = render(<div />);
    return moves.map((_, i) => {
      const view = after(moves.slice(0, i + 1), ships)[kind]();
      rerender(<Board view={view} label="Waters" reach={torpedo('a1', 'right')} />);
      return container.innerHTML;
    });
  }
  const [one, other] = [
    [across('a1', 3), down('e4', 2)],
    [across('c2', 3), across('d4', 2)],
  ];
  expect(pages(one, 'opponentView')).toEqual(pages(other, 'opponentView'));
  expect(pages(one, 'ownerView')).not.toEqual(pages(other, 'ownerView'));
});
