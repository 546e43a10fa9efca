import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { StrictMode } from 'react';
import * as opponents from '../../ai/opponents.js';
import { OPPONENT_IDS } from '../../ai/roster.js';
import { Player } from '../../domain/index.js';
import { across } from '../../domain/support/testing.js';
import { BattleshipsGame } from '../index.js';

const TINY = { rows: 3, cols: 3, fleet: [2] };
const show = (props) => render(<BattleshipsGame rules={TINY} {...props} />, { wrapper: StrictMode });
const squares = (name = 'Enemy waters') =>
  within(screen.getByRole('grid', { name })).getAllByRole('gridcell');
const names = (grid) => squares(grid).map((square) => square.getAttribute('aria-label'));
const said = () => screen.getByRole('status').textContent;
const isOver = () => /You (win|lose)$/.test(said());

async function click(element) {
  fireEvent.click(element);
  await act(() => jest.advanceTimersByTimeAsync(700));
}
const press = (name) => click(screen.getByRole('button', { name }));

async function playOut() {
  await press('Start');
  for (const square of squares()) if (!isOver()) await click(square);
}

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
});
afterEach(() => jest.useRealTimers());

test.each(OPPONENT_IDS)(
  'the %s is played to the end, which is reported once, and nothing is stored',
  async (opponent) => {
    const onEnd = jest.fn();
    show({ opponent, onEnd });
    await playOut();
    expect(onEnd).toHaveBeenCalledTimes(1);
    const [{ winner, shots, record }] = onEnd.mock.calls[0];
    const end = Player.restore(record)[0].getSnapshot();
    expect([winner, shots]).toEqual([end.winner, end.enemy.shots.length]);
    expect(said()).toMatch(winner === 'me' ? /You win$/ : /You lose$/);
    expect(screen.queryByRole('alert')).toBeNull();
    await press('Play again');
    expect(screen.getByRole('button', { name: 'Start' })).toBeVisible();
    expect(localStorage).toHaveLength(0);
  },
);

test('an opponent places its own fleet, and is told of the games before', async () => {
  const { strategy } = opponents.tacticsOf('cadet');
  const cadet = jest.spyOn(opponents, 'tacticsOf');
  cadet.mockReturnValue({ strategy, place: () => [across('a1', 2)] });
  show({ opponent: 'cadet', rules: { rows: 3, cols: 3, fleet: [2], turns: 'again-on-hit' } });
  for (let game = 0; game < 2; game++) {
    await playOut();
    expect(said()).toContain('You sank the Cadet’s fleet in 2 shots.');
    await press('Play again');
  }
  expect(cadet.mock.lastCall[1]).toEqual([
    {
      fleet: [expect.objectContaining({ length: 2 })],
      shots: [
        { row: 0, col: 0 },
        { row: 0, col: 1 },
      ],
    },
  ]);
});

test('it leaves the focus with the page until Start is pressed', async () => {
  show();
  expect(document.body).toHaveFocus();
  await press('Start');
  await act(() => jest.advanceTimersByTimeAsync(700));
  expect(squares()[0]).toHaveFocus();
});

test('a volley is aimed, and then fired', async () => {
  show({ rules: { rows: 4, cols: 4, fleet: [3], shotsPerTurn: 2, volleys: true } });
  await press('Start');
  for (const square of squares().slice(0, 2)) await click(square);
  await press('Fire 2 shots');
  expect(said()).toMatch(/^You fired at A1: \w+; B1: \w+\. The Lieutenant fired at .*; /);
});

test('resigning asks first, and loses', async () => {
  const onEnd = jest.fn();
  show({ onEnd });
  for (const name of ['Start', 'Resign', 'Play on', 'Resign']) await press(name);
  expect(onEnd).not.toHaveBeenCalled();
  await press('Yes, resign');
  expect(onEnd).toHaveBeenCalledWith(expect.objectContaining({ winner: 'enemy', shots: 0 }));
});

test('rules written in place do not restart it at every render, and other rules do', async () => {
  const { rerender } = show();
  await press('Start');
  rerender(<BattleshipsGame rules={{ ...TINY }} />);
  expect(squares()).toHaveLength(9);
  rerender(<BattleshipsGame rules="mediterranean" />);
  expect(squares('Your fleet')).toHaveLength(25);
});

describe('with a storageKey', () => {
  test('it resumes the fleet, the battle and the ending, which is not reported again', async () => {
    const props = { storageKey: 'game', onEnd: jest.fn() };
    let page = show(props);
    function expectResumed(grid) {
      const before = names(grid);
      page.unmount();
      page = show(props);
      expect(names(grid)).toEqual(before);
    }
    await press('Shuffle');
    expectResumed('Your fleet');
    await press('Start');
    await click(squares()[4]);
    expectResumed('Your fleet');
    for (const square of squares()) if (!isOver()) await click(square);
    expectResumed('Enemy waters');
    expect([isOver(), props.onEnd.mock.calls.length, Object.keys(localStorage)]).toEqual([true, 1, ['game']]);
  });

  test.each([
    ['is no JSON', () => '{'],
    ['has other rules', (text) => text.replaceAll('"rows":3', '"rows":4')],
    ['has another opponent', (text) => text.replaceAll('lieutenant', 'cadet')],
    ['has an illegal shot', (text) => text.replace('"shots":[]', '"shots":[{"row":7,"col":7}]')],
    ['has a damaged past', (text) => text.replace('"past":[]', '"past":[{}]')],
  ])('it begins afresh if what is stored %s', async (_, damage) => {
    const { unmount } = show({ storageKey: 'game' });
    await press('Start');
    unmount();
    localStorage.setItem('game', damage(localStorage.getItem('game')));
    show({ storageKey: 'game' });
    expect(screen.getByRole('button', { name: 'Start' })).toBeVisible();
  });

  test('it plays on where storage is refused', async () => {
    for (const method of ['getItem', 'setItem'])
      jest.spyOn(Storage.prototype, method).mockImplementation(() => {
        throw new Error('refused');
      });
    show({ storageKey: 'game' });
    await playOut();
    expect(isOver()).toBe(true);
  });
});

test.each([
  [{ opponent: 'constructor' }, /opponent must be one of cadet, .*admiral.*, not the text "constructor"/],
  [{ rules: 'clasic' }, /rules must be one of classic, .*salvo.*, not the text "clasic"/],
  [{ rules: '{rows: 3}' }, /must be JSON/],
  [{ rules: '{"rows": 99}' }, /Rows must be a whole number from 1 to 26/],
  [{ rules: { rows: 2, cols: 2, fleet: [3] } }, /fit/],
])('%j is explained in its place', (props, words) => {
  show(props);
  expect(screen.getByRole('alert')).toHaveTextContent(words);
});

describe('with weapons', () => {
  const rules = { ...TINY, weapons: { sonar: 2, barrage: 4 }, charges: 6 };
  const radio = (name) => screen.getByRole('radio', { name });

  test('only the weapons in play are offered, and the score is in turns', async () => {
    const onEnd = jest.fn();
    show({ rules, onEnd });
    await press('Start');
    expect(screen.getAllByRole('radio')).toEqual(['Shot', 'Sonar', 'Barrage'].map(radio));
    for (const key of ['2', '4']) {
      fireEvent.keyDown(squares()[4], { key });
      await click(squares()[4]);
    }
    expect(onEnd).toHaveBeenCalledWith(expect.objectContaining({ winner: 'me', shots: 9, turns: 1 }));
    expect(said()).toMatch(/fleet in 1 turn\. You win$/);
  });

  test('a double press spends charges once, and does not spend the turn that sonar keeps', async () => {
    show({ rules });
    await press('Start');
    await click(radio('Sonar'));
    const middle = squares()[4];
    act(() => void [middle.click(), middle.click()]);
    await click(middle);
    expect(said()).toBe('You used sonar at B2: contact. You have 4 charges. Your shot');
    expect(radio('Shot')).toBeChecked();
  });
});
