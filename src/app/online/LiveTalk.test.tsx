import { RULES } from 'battleships';
import { fireEvent, render, screen } from '@testing-library/react';
import { emptyStorage } from '../testing.js';
import { LiveTalk } from './LiveTalk.js';

const person = (name) => ({ name, id: name[0].repeat(16), avatar: 'pilot', isReady: true });
const [me, enemy] = [person('Ann'), person('Bob')];
const STATUS = { connection: 'connected', isEnemyConnected: true, deadline: null, said: {}, spectators: 0 };
const STATE = { round: 0, rules: RULES.classic, pace: null, me, enemy };

const talk = ({ state, isFirstMeeting, ...status } = {}) => (
  <LiveTalk status={{ ...STATUS, ...status }} state={{ ...STATE, ...state }} {...{ enemy, isFirstMeeting }} />
);

/** The words that a browser may hand to a screen reader: all that are in a live region. */
function liveWords() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts
    .filter((text) => text.parentElement.closest('[aria-live]')?.getAttribute('aria-live') === 'polite')
    .map(({ data }) => data);
}

beforeEach(emptyStorage);

test('says that the opponent is connected on meeting them, and nothing that is old at a later stage', () => {
  const { unmount } = render(talk({ isFirstMeeting: true }));
  expect(liveWords()).toEqual(['Bob is connected']);
  unmount();
  render(talk({ spectators: 1, said: { enemy: 'Good luck' } }));
  expect(screen.getByText('Bob is connected')).toBeVisible();
  expect(liveWords()).toEqual([]);
});

test.each([
  [{ isEnemyConnected: false }, 'Bob is not connected', ['Bob is connected']],
  [{ connection: 'lost' }, 'You are not connected. Trying again…', ['Bob is connected']],
  [{ deadline: -1 }, 'Bob’s time is up', []],
  [{ state: { me: { ...me, wantsRematch: true } } }, 'Rematch offered to Bob', []],
  [{ said: { enemy: 'Oops' } }, 'Bob says: Oops.', []],
  [{ spectators: 2 }, '2 watching', []],
])('reads out %j alone, and "connected" after it only if that is news', (change, words, afterwards) => {
  const { rerender } = render(talk());
  rerender(talk(change));
  expect(liveWords()).toEqual([words]);
  rerender(talk());
  expect(liveWords()).toEqual(afterwards);
});

test('when a dialog closes, only what happened behind it is left to be read', () => {
  const { rerender } = render(talk({ isFirstMeeting: true }));
  render(
    <dialog open>
      <button>Close</button>
    </dialog>,
  );
  fireEvent.focusIn(screen.getByRole('button', { name: 'Close' }));
  rerender(talk({ isFirstMeeting: true, said: { enemy: 'Oops' } }));
  expect(liveWords()).toEqual(['Bob says: Oops.']);
});
