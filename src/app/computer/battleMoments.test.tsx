import { act, cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { across } from '../../domain/support/testing.js';
import { App } from '../App.js';
import { readSettings } from '../storage/settings.js';
import { emptyStorage, savedBattle, writeGame } from '../testing.js';

const enemyFleet = [5, 4, 3, 3, 2].map((length, i) => across(`a${1 + i}`, length));
const wait = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));
const drawnWords = () => [...document.querySelectorAll('[data-words]')].map(({ dataset }) => dataset.words);
const offer = () => screen.queryByText(/^Fire with one tap\?/);

beforeEach(() => {
  emptyStorage();
  jest.useFakeTimers({ doNotFake: ['queueMicrotask'] });
  writeGame(savedBattle({ enemyFleet }));
});
afterEach(() => jest.useRealTimers());

async function load() {
  cleanup();
  location.hash = '/battle/game1';
  await act(async () => render(<App />));
  await wait(0);
}

async function press(label, pointerType) {
  const square = within(screen.getByLabelText('Enemy waters')).getByLabelText(new RegExp(`^${label},`));
  const down = Object.assign(new MouseEvent('pointerdown', { bubbles: true }), { pointerType });
  fireEvent(square, down);
  await act(async () => void fireEvent.click(square, { detail: 1 }));
}

async function fire(labels, pointerType) {
  for (const label of labels.split(' ')) {
    await wait(2000);
    await press(label, pointerType);
    if (pointerType === 'touch') await press(label, pointerType);
  }
}

test('a sinking has its ribbon, which a reload does not bring back', async () => {
  await load();
  await fire('A5 B5', 'mouse');
  expect(drawnWords()).toEqual(['Sank the Destroyer']);
  await wait(0);
  await load();
  expect(screen.getByLabelText('B5, sunk Destroyer')).toBeInTheDocument();
  expect(drawnWords()).toEqual([]);
});

test('one tap is offered after four shots by touch, and may be taken', async () => {
  await load();
  await fire('J9', 'mouse');
  await fire('A9 B9 C9', 'touch');
  expect(offer()).toBeNull();
  await fire('D9', 'touch');
  await act(async () => void fireEvent.click(screen.getByText('Try it')));
  expect([offer(), readSettings().firesOnTap]).toEqual([null, true]);
});

test('an offer that was ignored is not made again after a reload', async () => {
  await load();
  await fire('A9 B9 C9 D9', 'touch');
  expect(offer()).toBeInTheDocument();
  await load();
  await fire('A8 B8 C8 D8', 'touch');
  expect(offer()).toBeNull();
});
