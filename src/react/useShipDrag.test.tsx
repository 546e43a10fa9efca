import { fireEvent, render, screen } from '@testing-library/react';
import { defineRules } from '../domain/index.js';
import { across, at, boardWith, down, label } from '../domain/support/testing.js';
import { Board } from './Board.js';
import { geometryOf } from './grid/geometry.js';

const rules = defineRules({ rows: 5, cols: 5, fleet: [3, 2] });
const { gutter, width, height } = geometryOf(rules);

/** A board drawn at 100 px a square, with the Cruiser on A1 to C1, which the pointer has pressed at (x, 50). */
function pressed(x = 50) {
  const box = { left: 0, top: 0, right: width, bottom: height, width, height };
  jest.spyOn(Element.prototype, 'getBoundingClientRect').mockImplementation(function () {
    const { row, col } = this.dataset;
    return row ? { left: gutter + col * 100, top: gutter + row * 100, width: 100, height: 100 } : box;
  });
  document.elementsFromPoint = () => [];
  const board = boardWith(rules, [across('a1', 3), across('a5', 2)]);
  const heard = [];
  const draw = (more) => (
    <Board
      view={board.ownerView()}
      label="Harbour"
      onCellSelect={(square) => heard.push(`select ${label(square)}`)}
      onShipDrag={({ phase, ship, to }) =>
        heard.push(`${phase} ${ship.name} ${label(ship.at)} to ${label(to)}`)
      }
      {...more}
    />
  );
  const { rerender } = render(draw());
  const square = screen.getByRole('gridcell', { name: /^A1,/ });
  const send = (type, x, y) =>
    fireEvent(
      square,
      new MouseEvent(type, { bubbles: true, clientX: gutter + x, clientY: gutter + y, detail: 1 }),
    );
  send('pointerdown', x, 50);
  return {
    board,
    heard,
    redraw: (more) => rerender(draw(more)),
    move: (x, y) => send('pointermove', x, y),
    release: (x, y) => ['pointerup', 'click'].forEach((type) => send(type, x, y)),
  };
}

test("a tap that slips over a square's edge is still a tap", () => {
  const { heard, move, release } = pressed(98);
  move(103, 50);
  release(103, 50);
  expect(heard).toEqual(['select a1']);
});

test.each([
  ['just past the edge drops there', 530, 'drop'],
  ['far outside cancels', 700, 'cancel'],
])('a release %s', (_, x, phase) => {
  const { heard, move, release } = pressed();
  move(x, 150);
  release(x, 150);
  expect(heard).toEqual(['move Cruiser a1 to e2', `${phase} Cruiser a1 to e2`]);
});

test('Escape cancels, and nothing follows it', () => {
  const { heard, move, release } = pressed();
  move(50, 150);
  const escape = () => fireEvent.keyDown(document.body, { key: 'Escape' });
  expect([escape(), escape()]).toEqual([false, true]); // only the first is kept from a dialog
  move(50, 250);
  release(50, 250);
  expect(heard).toEqual(['move Cruiser a1 to a2', 'cancel Cruiser a1 to a2']);
});

test.each([
  ['moves the ship', (board) => board.moveShip(at('a1'), down('d1', 3)), 'drop Cruiser d1 to a2'],
  ['takes the ship away', (board) => board.clear(), 'cancel Cruiser a1 to a2'],
  ['disables the board', () => ({ disabled: true }), 'cancel Cruiser a1 to a2'],
])('a drag still ends when the host %s', (_, meddle, ending) => {
  const { board, heard, move, redraw, release } = pressed();
  move(50, 150);
  redraw(meddle(board));
  release(50, 150);
  expect(heard.at(-1)).toBe(ending);
});

test('a drag says where the ship would lie, held by the same square and kept on the grid', () => {
  const { move, redraw } = pressed();
  const places = [];
  redraw({ onShipDrag: ({ placement }) => places.push(label(placement.at)) });
  move(150, 250);
  move(450, 250);
  expect(places).toEqual(['b3', 'c3']);
});
