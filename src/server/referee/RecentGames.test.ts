import { RULES } from '../../domain/index.js';
import { RecentGames } from './RecentGames.js';

const game = { rules: RULES.classic };

test('when it is full, the games that it has stay, and an idle one makes room', () => {
  const recent = new RecentGames(200);
  const held = () => [...'abc'].filter((code) => recent.get(code)).join('');
  for (const code of 'abcabc') recent.keep(code, game, 0);
  expect(held()).toBe('ab');
  recent.keep('b', game, 100_000);
  recent.forgetIdle(150_000);
  recent.keep('c', game, 150_000);
  expect(held()).toBe('bc');
});
