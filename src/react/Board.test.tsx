import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef, StrictMode } from 'react';
import jsxRuntime from 'react/jsx-runtime';
import { defineRules, Player } from '../domain/index.js';
import { across, at, boardWith, down, randomBoard } from '../domain/support/testing.js';
import { Board } from './Board.js';
import { useGameboard, usePlayer } from './hooks.js';

const rules = defineRules({ rows: 4, cols: 5, fleet: [3, 2] });
const board = (shots = 'a1 a2 e3 e4') => boardWith(rules, [across('a1', 3), down('e3', 2)], shots);
const square = (label, scope = screen) => scope.getByRole('gridcell', { name: new RegExp(`^${label},`) });
const nameOf = (label) => square(label).getAttribute('aria-label');
const show = (props) => render(<Board view={board().opponentView()} label="Enemy waters" {...props} />);

test('is a named grid with headers, whose squares say what is known of them', () => {
  show();
  const grid = within(screen.getByRole('grid', { name: 'Enemy waters' }));
  const texts = (role) => grid.getAllByRole(role).map((header) => header.textContent);
  expect(texts('columnheader')).toEqual(['Row', 'A', 'B', 'C', 'D', 'E']);
  expect(texts('rowheader')).toEqual(['1', '2', '3', '4']);
  expect(['A1', 'A2', 'B1', 'E3'].map(nameOf)).toEqual([
    'A1, hit',
    'A2, miss',
    'B1, not fired at',
    'E3, sunk Destroyer',
  ]);
});

test("the owner's view names the ships", () => {
  show({ view: board().ownerView() });
  expect(['A1', 'B1', 'D1'].map(nameOf)).toEqual(['A1, hit Cruiser', 'B1, Cruiser', 'D1, not fired at']);
});

test('two fleets that answered alike give the same HTML', () => {
  const other = boardWith(rules, [down('a1', 3), across('c4', 2)], 'a1 d2');
  const html = (view) => show({ view }).container.innerHTML;
  expect(html(other.opponentView())).toBe(html(board('a1 d2').opponentView()));
  expect(html(other.ownerView())).not.toBe(html(board('a1 d2').ownerView()));
});

test('has one tab stop, moves without wrapping, and remembers its place', async () => {
  show();
  await userEvent.tab();
  for (const [keys, label] of [
    ['{ArrowUp}{ArrowLeft}', 'A1'],
    ['{ArrowDown}{ArrowRight}', 'B2'],
    ['{End}{ArrowRight}', 'E2'],
    ['{Home}', 'A2'],
    ['{Control>}{End}{/Control}{ArrowDown}', 'E4'],
    ['{Control>}{Home}{/Control}{ArrowRight}', 'B1'],
  ]) {
    await userEvent.keyboard(keys);
    expect(square(label)).toHaveFocus();
  }
  await userEvent.tab();
  expect(document.body).toHaveFocus();
  await userEvent.tab();
  expect(square('B1')).toHaveFocus();
});

test('selects by click, Enter and Space, once for a held key, and never a spent square or a header', async () => {
  const onCellSelect = jest.fn();
  show({ onCellSelect });
  await userEvent.click(square('B2'));
  await userEvent.keyboard('{ArrowRight}{Enter>3/}{ArrowRight} ');
  await userEvent.click(screen.getByRole('rowheader', { name: '2' }));
  await userEvent.click(square('A2'));
  await userEvent.keyboard('{Enter}');
  expect(square('A2')).toHaveFocus();
  expect(square('A2')).toHaveAttribute('aria-disabled', 'true');
  expect(onCellSelect.mock.calls).toEqual([[at('b2')], [at('c2')], [at('d2')]]);
});

test('a disabled board can be read but not played', async () => {
  const onCellSelect = jest.fn();
  show({ onCellSelect, disabled: true });
  await userEvent.click(square('B2'));
  await userEvent.keyboard('{ArrowRight}{Enter}');
  expect(square('C2')).toHaveFocus();
  expect(onCellSelect).not.toHaveBeenCalled();
});

test('ignores the second half of a double click that began elsewhere', () => {
  const onCellSelect = jest.fn();
  show({ onCellSelect });
  fireEvent.click(square('B2'), { detail: 2 });
  expect(onCellSelect).not.toHaveBeenCalled();
});

test('reports the square under the mouse or the focus', async () => {
  const onCellHover = jest.fn();
  show({ onCellHover });
  await userEvent.hover(square('C3'));
  await userEvent.unhover(square('C3'));
  await userEvent.tab();
  await userEvent.tab();
  expect(onCellHover.mock.calls.flat()).toEqual([at('c3'), null, at('a1'), null]);
});

test('keeps a tab stop when the grid shrinks', async () => {
  const { rerender } = show({ view: randomBoard(1).opponentView() });
  await userEvent.click(square('J10'));
  rerender(<Board view={board().opponentView()} label="Enemy waters" />);
  expect(square('E4')).toHaveAttribute('tabindex', '0');
});

test('takes a ref, a class, a style, overlays and other words', () => {
  const ref = createRef();
  show({
    ref,
    className: 'mine',
    style: { width: 300 },
    renderCell: ({ result }) => result === 'miss' && <b>plouf</b>,
    labels: {
      column: (col) => 'АБВГД'[col],
      row: (row) => `${row}`,
      corner: 'Ligne',
      cell: ({ result }, standard) => (result === 'miss' ? 'à l’eau' : standard),
    },
  });
  expect(ref.current).toHaveClass('mine');
  expect(ref.current).toHaveStyle({ width: '300px' });
  expect(screen.getByRole('gridcell', { name: 'à l’eau' })).toHaveTextContent('plouf');
  expect(screen.getByRole('columnheader', { name: 'Ligne' })).toBeInTheDocument();
  expect(nameOf('Б0')).toBe('Б0, not fired at');
});

function Live({ board, label = 'Waters' }) {
  return (
    <Board
      view={useGameboard(board, 'opponent')}
      label={label}
      onCellSelect={(to) => board.receiveAttack(to)}
    />
  );
}

test('two boards share no ids, focus or events', async () => {
  const [first, second] = [board(), board()];
  const { container } = render(
    <>
      <Live board={first} label="First" />
      <Live board={second} label="Second" />
    </>,
  );
  const inSecond = within(screen.getByRole('grid', { name: 'Second' }));
  await userEvent.click(square('B2', inSecond));
  await userEvent.keyboard('{ArrowRight}{Enter}');
  expect(square('C2', inSecond)).toHaveFocus();
  expect([first, second].map((each) => each.opponentView().shots.length)).toEqual([4, 6]);
  expect(container.querySelectorAll('[id], defs')).toHaveLength(0);
});

test('one shot draws only its own square, its mark and the mark before', () => {
  const played = board('a1 a2');
  render(<Live board={played} />);
  const [made, madeAlone] = ['jsxs', 'jsx'].map((name) => jest.spyOn(jsxRuntime, name));
  act(() => void played.receiveAttack(at('d2')));
  const drawn = made.mock.calls.map(([, props]) => props).filter((props) => props.role === 'gridcell');
  expect(drawn.map((props) => props['aria-label'])).toEqual(['D2, miss']);
  const marks = madeAlone.mock.calls.map(([, props]) => props).filter((props) => 'data-lands' in props);
  expect(marks.map(({ transform }) => transform)).toEqual(['translate(50 150)', 'translate(350 150)']);
});

test('under StrictMode a click is one shot, and no listener outlives the board', async () => {
  const [me, enemy] = [board(''), board('')].map((own) => new Player({ name: 'Someone', board: own }));
  Player.pair(me, enemy);
  const subscribe = me.subscribe;
  let listening = 0;
  jest.spyOn(me, 'subscribe').mockImplementation((listener) => {
    const leave = subscribe(listener);
    listening++;
    return () => (listening--, leave());
  });
  function Game() {
    const { enemy, isMyTurn } = usePlayer(me);
    return (
      <Board view={enemy} label="Enemy waters" disabled={!isMyTurn} onCellSelect={(to) => me.attack(to)} />
    );
  }
  const { unmount } = render(<Game />, { wrapper: StrictMode });
  await userEvent.dblClick(square('B1'));
  expect(me.log).toHaveLength(1);
  act(() => void enemy.shootTheEnemy());
  await userEvent.click(square('D1'));
  expect([nameOf('B1'), nameOf('D1'), listening]).toEqual(['B1, hit', 'D1, miss', 1]);
  unmount();
  expect(listening).toBe(0);
});

test('useGameboard follows a change of board or side', () => {
  const Kind = ({ of, side }) => useGameboard(of, side).kind + useGameboard(of, side).shots.length;
  const { container, rerender } = render(<Kind of={board()} side="owner" />);
  expect(container).toHaveTextContent('owner4');
  const other = board('');
  rerender(<Kind of={other} side="opponent" />);
  act(() => void other.receiveAttack(at('a1')));
  expect(container).toHaveTextContent('opponent1');
});

test('renderShip draws the ships that the view shows, and may leave one to the hull', () => {
  const board = boardWith({ rows: 5, cols: 5, fleet: [3, 1] }, [down('b2', 3), across('e5', 1)], 'e5');
  const renderShip = ({ name, length }, { sunk }) =>
    length > 1 || sunk ? <text>{`${name} ${sunk}`}</text> : undefined;
  const { container, rerender } = render(
    <Board view={board.ownerView()} label="Waters" renderShip={renderShip} />,
  );
  const drawn = () => [...container.querySelectorAll('text')].map((text) => text.textContent);
  expect(drawn()).toEqual(['Cruiser false', 'Patrol boat true']);
  rerender(<Board view={board.opponentView()} label="Waters" renderShip={renderShip} />);
  expect(drawn()).toEqual(['Patrol boat true']);
});

test('every square that was fired at is shaded once, and no other', () => {
  const { container } = show();
  const shades = [...container.querySelectorAll('path[style*="--battleships-searched"]')];
  const places = shades.map(
    (shade) =>
      shade.closest('[transform]')?.getAttribute('transform') ?? shade.getAttribute('d').match(/M\d+ \d+/g),
  );
  // A wreck's two squares are shaded on the chart, under its hull.
  expect(places).toEqual([['M400 200', 'M400 300'], 'translate(50 50)', 'translate(50 150)']);
});
