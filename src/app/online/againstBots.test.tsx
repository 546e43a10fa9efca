import { RULES } from 'battleships';
import { act, render, screen } from '@testing-library/react';
import { speak } from '../../languages/current.js';
import { named } from '../../live/botNames.js';
import { drawName } from '../../live/drawnNames.js';
import { snapshotIn } from '../../live/state.js';
import { BOT_FACE } from '../games/characters/botFace.js';
import { sayName } from '../games/names.js';
import LogbookScreen from '../logbook/LogbookScreen.js';
import { emptyStorage, fleetOf } from '../testing.js';
import { LiveBattle } from './LiveBattle.js';
import { keepLiveState } from './seats/liveGames.js';
import { rivals } from './seats/rivals.js';
import { opponentFor } from './terms.js';

const rules = RULES.mediterranean;
const person = (name, id) => ({
  name,
  id: id.repeat(16),
  avatar: 'pilot',
  wins: 0,
  isReady: true,
  wantsRematch: false,
});
const BOB = person('Bob', 'b');
const BOT = named({ ...person('Rows', 'c'), isBot: true });

/** A game that the enemy has resigned. */
const wonAgainst = (enemy) => ({
  ...{
    number: 5,
    round: 0,
    rules,
    pace: null,
    withAnyone: false,
    invited: null,
    movedAt: 1000,
    msLeft: null,
  },
  ...{ me: person('Ann', 'a'), enemy, ships: fleetOf(1, rules), calledOff: null },
  battle: { phase: 'over', isMyTurn: false, shotsLeft: 0, winner: 'me', log: [], resigned: 'enemy' },
  ending: { ships: fleetOf(2, rules), first: 'me', onTime: false },
});

async function showEnding(enemy, isEnemyConnected) {
  const state = wonAgainst(enemy);
  const snapshot = snapshotIn(state);
  const seat = { subscribe: () => () => {}, getSnapshot: () => snapshot };
  const status = { connection: 'connected', isEnemyConnected, deadline: null, inFlight: [], said: {} };
  await act(async () => render(<LiveBattle code="code" {...{ seat, status, state, enemy }} />));
}

const offers = () =>
  ['Rematch', 'Say'].filter((name) => screen.queryAllByRole('button', { name }).length > 0);

beforeEach(() => {
  jest.spyOn(window, 'scrollTo').mockImplementation(() => {});
  emptyStorage();
});
afterEach(() => act(() => speak('en')));

test('a person who has gone can still be offered a rematch', async () => {
  await showEnding(BOB, false);
  expect(offers()).toEqual(['Rematch', 'Say']);
});

test('a bot that is still there is offered a rematch, but no chat', async () => {
  await showEnding(BOT, true);
  expect(offers()).toEqual(['Rematch']);
});

test('a bot that has left is said to have, and is offered nothing', async () => {
  await showEnding(BOT, false);
  expect(offers()).toEqual([]);
  expect(screen.getByText(/Rows.? has left$/)).toBeTruthy();
  expect(screen.getByRole('link', { name: 'Start another' })).toBeTruthy();
});

test('a bot cannot be invited again, and is in the logbook in the player’s language', async () => {
  const drawn = named(BOT, drawName('seed'));
  keepLiveState('first', wonAgainst(BOB));
  keepLiveState('second', wonAgainst(drawn));
  expect(rivals().map(({ name }) => name)).toEqual(['Bob']);
  speak('ru');
  await act(async () => render(<LogbookScreen />));
  expect(sayName(drawn.name)).toMatch(/^Бот [А-я ё]+$/);
  expect(screen.getByRole('list', { name: 'Wins against each opponent' }).textContent).toContain(
    sayName(drawn.name),
  );
});

test('a bot has its own face, and a person never has the player’s', () => {
  expect(opponentFor(BOT, 'skipper').face).toBe(BOT_FACE);
  expect([opponentFor(BOB, 'skipper').face, opponentFor(BOB, 'pilot').face]).toEqual(['pilot', 'skipper']);
});
