import { act, cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { VARIANTS } from 'battleships';
import { StrictMode } from 'react';
import { across, down } from '../../domain/support/testing.js';
import { App } from '../App.js';
import { readGame } from '../games/storage/games.js';
import { emptyStorage, savedBattle, gameIds, writeGame } from '../testing.js';

beforeEach(() => {
  emptyStorage();
  jest.useFakeTimers({ doNotFake: ['queueMicrotask'] });
});
afterEach(() => jest.useRealTimers());

const inRows = (firstRow) => [5, 4, 3, 3, 2].map((length, i) => across(`a${firstRow + i}`, length));
const wait = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));
const square = (label) =>
  within(screen.getByLabelText('Enemy waters')).getByLabelText(new RegExp(`^${label},`));
const click = (element) => act(async () => void fireEvent.click(element));

async function open(game, route = game ? `/battle/${game.id}` : '/') {
  if (game) writeGame(game);
  location.hash = route;
  const page = await act(async () => render(<App />, { wrapper: StrictMode }));
  await wait(0);
  return page;
}

test('Start and one click fire the first shot, and the computer answers once', async () => {
  await open();
  await click(screen.getByRole('button', { name: 'Start' }));
  await click(square('C7'));
  await click(square('C7'));
  await click(square('D7'));
  await wait(5000);
  expect(within(screen.getByRole('list', { name: 'Log' })).getAllByRole('listitem')).toHaveLength(1);
  expect(screen.getByRole('status')).toHaveTextContent(
    /^You fired at C7: (hit|miss)\. The Lieutenant fired at \w+: (hit|miss)\. Aiming at D7\. Your shot$/,
  );
});

test('a double press on Start begins one battle, at an address of its own', async () => {
  await open();
  const start = screen.getByRole('button', { name: 'Start' });
  await act(async () => [start.click(), start.click()]);
  expect(gameIds().map((id) => `#/battle/${id}`)).toEqual([location.hash]);
});

test('an address shows its own battle, whichever was played last', async () => {
  writeGame(savedBattle({ id: 'other' }, 'b2 b2'));
  await open(savedBattle({}, 'a1 a1'));
  cleanup();
  await open(undefined, '/battle/other');
  expect(screen.getByRole('status')).toHaveTextContent('You fired at B2');
});

test('hidden ships do not reach the page', async () => {
  async function pageAgainst(enemyFleet) {
    emptyStorage();
    const { container } = await open(savedBattle({ enemyFleet }, 'j10 a1 j9 a2'));
    await click(square('J8'));
    await wait(1000);
    const html = container.innerHTML;
    cleanup();
    return html;
  }
  const page = await pageAgainst(inRows(1));
  expect(page).toContain('J8, miss');
  expect(await pageAgainst(inRows(4))).toBe(page);
});

test("a reload in the computer's turn carries on as it would have", async () => {
  async function play(reload) {
    emptyStorage();
    await open(savedBattle());
    await click(square('A1'));
    if (reload) {
      cleanup();
      await open();
    }
    await wait(1000);
    cleanup();
    return readGame('game1').record.shots;
  }
  const shots = await play(false);
  expect(shots).toHaveLength(2);
  expect(await play(true)).toEqual(shots);
});

test('Show their thinking marks the untried neighbours', async () => {
  await open(savedBattle({ ownFleet: inRows(3) }, 'a1 c3'));
  await click(screen.getByRole('switch', { name: 'Show their thinking' }));
  const marked = screen
    .getAllByLabelText(/in their sights/)
    .map((cell) => cell.getAttribute('aria-label').slice(0, 2));
  expect(marked).toEqual(['C2', 'B3', 'D3', 'C4']);
});

describe('straight after a shot', () => {
  test('the game is saved', async () => {
    await open(savedBattle({ enemyFleet: inRows(1) }));
    act(() => {
      square('A1').click();
      expect(readGame('game1').record.shots).toHaveLength(1);
    });
    expect(square('A1')).toHaveAccessibleName('A1, hit');
  });

  async function fireThenPress(name) {
    await open(savedBattle());
    const targets = [square('A1'), screen.getByRole('button', { name })];
    for (const target of targets) await act(async () => target.click());
    await wait(100);
  }

  test('Reset still asks first', async () => {
    await fireThenPress('Reset');
    expect(screen.getByText('Abandon this battle?')).toBeInTheDocument();
    expect(readGame('game1').record.shots).toHaveLength(1);
  });

  test('Hint is for the new position, and is counted once', async () => {
    await fireThenPress('Hint');
    expect(screen.getByRole('status')).toHaveTextContent('The Admiral would fire at');
    await click(screen.getByRole('button', { name: 'Hint' }));
    expect(readGame('game1').hints).toBe(1);
  });
});

test('nor do they under named hits and volleys', async () => {
  async function pageAgainst(destroyer) {
    emptyStorage();
    const enemyFleet = inRows(1).with(4, destroyer);
    const { container } = await open(savedBattle({ rules: VARIANTS.salvo, enemyFleet }));
    for (const label of ['A1', 'H8', 'J1', 'J2', 'J3']) await click(square(label));
    await click(screen.getByRole('button', { name: 'Fire 5 shots' }));
    await wait(2000);
    const html = container.innerHTML;
    cleanup();
    return html;
  }
  const page = await pageAgainst(across('h8', 2));
  expect(page).toContain('H8, hit Destroyer');
  expect(await pageAgainst(down('h7', 2))).toBe(page);
});
