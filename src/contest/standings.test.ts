import { standingsOf } from './standings.js';

function standingsAfter(wins, games) {
  const side = (name, wins) => ({ name, wins, forfeits: 0, time: { ms: 30, moves: 4 * wins } });
  return standingsOf({
    games,
    names: ['a', 'b'],
    pairs: [{ sides: [side('a', wins), side('b', games - wins)] }],
  });
}

test.each([
  [50, 100, 0.5 - 0.4038],
  [8, 10, 0.8 - 0.4902],
  [20, 20, 1 - 0.8389],
])("%i wins in %i have the margin of Wilson's interval", (wins, games, margin) => {
  for (const standing of standingsAfter(wins, games)) expect(standing.margin).toBeCloseTo(margin, 3);
});

test('the best comes first, and a bot that never fired has no time', () => {
  expect(standingsAfter(0, 5)).toMatchObject([
    { name: 'b', wins: 5, losses: 0, share: 1, msPerMove: 1.5 },
    { name: 'a', wins: 0, losses: 5, share: 0, msPerMove: null },
  ]);
});
