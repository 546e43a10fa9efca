import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defineRules } from '../domain/index.js';
import { across, at, boardWith, down, sonar, squares, torpedo } from '../domain/support/testing.js';
import { Board } from './Board.js';
import { FleetEditor } from './editor/FleetEditor.js';

const rules = defineRules({
  rows: 5,
  cols: 6,
  fleet: [3, 2, 1],
  islands: squares('c3'),
  weapons: { sonar: 1, torpedo: 1 },
});
const newBoard = () => boardWith(rules, [across('a1', 3), down('f4', 2), across('f1', 1)]);
const OPENING = [at('a1'), at('a2'), at('f1'), sonar('a5'), sonar('f5')];
const PARTS = ['Sea', 'Frame', 'Land', 'Sonar', 'Ship', 'Mark', 'Reach', 'Effect'];
const skinOf = (draw, parts = PARTS) =>
  Object.fromEntries(parts.map((part) => [`render${part}`, () => draw(part)]));
const named = (part) => <text>{part}</text>;
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector = 'text') => all(selector).map((text) => text.textContent);
const USUAL = 'path, circle, rect, [data-splash]';

function drawn(skin, moves) {
  const board = newBoard();
  for (const move of moves) board.receiveMove(move);
  return <Board {...skin} view={board.opponentView()} label="Waters" reach={sonar('d1')} />;
}

/** Shows a board with something of every kind on it, just as a torpedo sinks a ship. */
function show(skin) {
  const shown = render(drawn(skin, [...OPENING, at('b1')]));
  shown.rerender(drawn(skin, [...OPENING, at('b1'), torpedo('c1', 'down')]));
  return shown.container;
}

test('a whole skin leaves none of the usual drawings', () => {
  show(skinOf(named));
  expect(new Set(texts())).toEqual(new Set(PARTS));
  expect(all(USUAL)).toEqual([]);
});

test('null draws nothing, and undefined the usual drawing', () => {
  expect(show(skinOf(() => null)).querySelector(USUAL)).toBeNull();
  expect(show(skinOf(() => undefined)).innerHTML).toBe(show({}).innerHTML);
});

test.each(PARTS)('render%s alone removes its own drawing', (part) => {
  const count = (skin) => show(skin).querySelectorAll(USUAL).length;
  expect(count(skinOf(() => null, [part]))).toBeLessThan(count({}));
});

test('a skin changes nothing that a screen reader meets', () => {
  const names = (board) =>
    [...board.querySelectorAll('[role=gridcell]')].map((square) => square.getAttribute('aria-label'));
  expect(names(show(skinOf(named)))).toEqual(names(show({})));
  expect(all('text').filter((text) => !text.closest('[aria-hidden=true]'))).toEqual([]);
});

test('each part is given what it draws', () => {
  const skin = Object.fromEntries(PARTS.map((part) => [`render${part}`, jest.fn()]));
  render(drawn(skin, [...OPENING, at('d4')]));
  expect(skin.renderSea).toHaveBeenCalledWith({ rows: 5, cols: 6 });
  expect(skin.renderFrame).toHaveBeenCalledWith({ rows: 5, cols: 6 }, 7);
  expect(skin.renderLand).toHaveBeenCalledWith(squares('c3'));
  expect(skin.renderSonar).toHaveBeenCalledWith([squares('e4 f4 e5 f5')], squares('a4 b4 a5 b5'));
  expect(skin.renderReach).toHaveBeenCalledWith(sonar('d1'), squares('c1 d1 e1 c2 d2 e2'));
  expect(skin.renderEffect).toHaveBeenCalledWith({
    move: at('d4'),
    shots: [{ at: at('d4'), result: 'miss' }],
  });
  expect(
    skin.renderMark.mock.calls.map(([square, { latest }]) => [square.at, square.result, latest]),
  ).toEqual([
    [at('a1'), 'hit', false],
    [at('f1'), 'sunk', false],
    [at('a2'), 'miss', false],
    [at('d4'), 'miss', true],
  ]);
});

test('renderCell still draws over a mark', () => {
  render(drawn({ renderMark: () => named('mark'), renderCell: () => 'over' }, [at('a1')]));
  const square = screen.getByRole('gridcell', { name: 'A1, hit' });
  expect(square).toHaveTextContent('over');
  expect(screen.getByText('mark')).toAppearBefore(square);
});

test("a host's mark waits for the usual torpedo, but not for one that was replaced", () => {
  expect(show(skinOf(named, ['Mark'])).querySelector('[data-lands] text')).not.toBeNull();
  expect(show(skinOf(named, ['Mark', 'Effect'])).querySelector('[data-lands], [data-sinking]')).toBeNull();
});

test('an effect is mounted once for each move, and not for a weapon used before the board was drawn', () => {
  const skin = skinOf(named, ['Effect']);
  const { rerender } = render(drawn(skin, OPENING));
  expect(texts()).toEqual([]);
  const effectAfter = (...moves) => (
    rerender(drawn(skin, [...OPENING, ...moves])),
    screen.getByText('Effect')
  );
  const first = effectAfter(at('b1'));
  expect(effectAfter(at('b1'))).toBe(first);
  expect(effectAfter(at('b1'), sonar('d1'))).not.toBe(first);
});

test('the editor wears the skin on its board, in its tray and on the ship in the hand', async () => {
  const renderShip = ({ length }) => named(length);
  render(<FleetEditor {...skinOf(() => null)} renderShip={renderShip} board={newBoard()} label="Fleet" />);
  expect(texts('[data-part=ships] text')).toEqual(['3', '2', '1']);
  await userEvent.tab();
  await userEvent.keyboard('{Enter}{ArrowDown}');
  expect(texts('[role=gridcell] text')).toEqual(['3']);
  expect(all('path')).toEqual([]);
});
