import { act, fireEvent, render, screen } from '@testing-library/react';
import { browserState } from '../../storage/browserState.js';
import { emptyStorage } from '../../testing.js';
import { Lobby } from './Lobby.js';
import { queuePlace } from './queue.js';

jest.mock('../useConnection.js', () => {
  const connection = {
    on: () => () => {},
    open: () => () => {},
    subscribe: (listener) => (queueMicrotask(listener), () => {}),
    getStatus: () => 'connected',
    ask: async () => ({ refusal: { code: 'not-allowed', message: 'You may not play strangers.' } }),
  };
  return { newConnection: () => connection, useConnection: () => [connection, 'connected'] };
});

const anyone = () => screen.queryByRole('button', { name: 'Anyone' });
const showLobby = () => act(async () => render(<Lobby InLobby={() => null} />));

beforeEach(() => {
  jest.spyOn(window, 'scrollTo').mockImplementation(() => {});
  emptyStorage();
  queuePlace.leave();
  history.replaceState(null, '', '/live');
});

test('leaves Anyone out where the server allows no strangers', async () => {
  browserState.serverSaid.set({ hasServer: true, allowsStrangers: false });
  await showLobby();
  expect([anyone(), screen.getByRole('button', { name: 'Tournament' })]).toEqual([null, expect.anything()]);
});

test('says once why the server refused a place in the queue', async () => {
  await showLobby();
  await act(async () => fireEvent.click(anyone()));
  expect(screen.getByRole('alert').textContent).toBe('You may not play strangers.');
  expect(anyone()).not.toBeNull();
});

test('says why a wait has ended, and offers another', async () => {
  browserState.queue.set({ since: 0, activeAt: 0, renewedAt: Date.now(), ended: 'missed' });
  await showLobby();
  expect(screen.getByRole('alert').textContent).toMatch(/you did not answer in time/);
  fireEvent.click(screen.getByRole('button', { name: 'Look again' }));
  expect(screen.getByRole('status').textContent).toMatch(/You will be paired/);
  await screen.findByRole('alert');
});

test.each(['Anyone', 'Invite'])('%s with no name takes the focus to where one is typed', async (name) => {
  await showLobby();
  await act(async () => fireEvent.click(screen.getByRole('button', { name })));
  expect(screen.getByRole('textbox', { name: 'Your name' })).toHaveFocus();
});

test('a refusal stays behind in the lobby', async () => {
  const { unmount } = await showLobby();
  await act(async () => fireEvent.click(anyone()));
  unmount();
  expect(queuePlace.getSnapshot().ended).toBeUndefined();
});
