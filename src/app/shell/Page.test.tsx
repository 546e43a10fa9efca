import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Router } from 'wouter';
import { memoryLocation } from 'wouter/memory-location';
import { browserState } from '../storage/browserState.js';
import { Page } from './Page.js';

let shown;

/** Opens a screen in place of the last, and waits for its lazy parts. */
async function open(path, props = {}) {
  shown?.unmount();
  const { hook, history } = memoryLocation({ path, record: true });
  await act(async () => {
    shown = render(
      <Router hook={hook}>
        <Page title="Screen" {...props}>
          <button>Fire</button>
        </Page>
      </Router>,
    );
  });
  return history;
}

const notice = () => screen.queryByRole('note');
const press = (role, name) => userEvent.click(screen.getByRole(role, { name }));

beforeEach(() => {
  localStorage.clear();
  window.scrollTo = () => {};
  browserState.hasServer.set('yes');
});

describe('the notice that games are copied', () => {
  test('comes as soon as a server is found, even in a battle, and leaves the focus alone', async () => {
    browserState.hasServer.set(null);
    await open('/daily', { inBattle: true });
    await press('button', 'Fire');
    expect(notice()).toBeNull();
    await act(async () => browserState.hasServer.set('yes'));
    expect(notice()).toHaveTextContent('Your games are copied to this site’s server.');
    expect(screen.getByRole('button', { name: 'Fire' })).toHaveFocus();
  });

  test.each([
    ['on a static host', () => browserState.hasServer.set('no')],
    ['once the copy has been deleted', () => browserState.isNotCopying.set(true)],
  ])('is not shown %s', async (_, arrange) => {
    arrange();
    await open('/');
    expect(notice()).toBeNull();
  });

  test('is not shown on the page that it leads to', async () => {
    await open('/privacy');
    expect(notice()).toBeNull();
  });

  test('outlasts a screen that the player did nothing on', async () => {
    await open('/puzzles');
    await open('/puzzles/learn');
    expect(notice()).toBeVisible();
  });

  test('stays on the screen where it was seen, and then shows only between games', async () => {
    await open('/daily', { inBattle: true });
    await press('button', 'Fire');
    expect(notice()).toBeVisible();
    await open('/battle/1', { inBattle: true });
    expect(notice()).toBeNull();
    await open('/logbook');
    expect(notice()).toBeVisible();
  });

  test.each([
    ['button', 'OK', '/'],
    ['link', 'What is kept', '/privacy'],
  ])('goes for good with the %s %s', async (role, name, path) => {
    const history = await open('/');
    await press(role, name);
    expect([notice(), history.at(-1)]).toEqual([null, path]);
    await open('/');
    expect(notice()).toBeNull();
  });
});

test('the club’s name is in the header and the tab, as text', async () => {
  await open('/');
  expect(document.title).toBe('Screen · Battleships');
  await act(async () => browserState.serverSaid.set({ club: '<b>Chess</b>' }));
  expect(screen.getByRole('banner')).toHaveTextContent('<b>Chess</b>');
  expect(document.title).toBe('Screen · <b>Chess</b> · Battleships');
});
