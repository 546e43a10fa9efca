import { seats, writeSeat } from './liveSeats.js';

const KEY = 'battleships-live:seat:abc';
const RELEASED = { version: 4, code: 'abc', enemy: 'Ann', standing: 'my-turn', roundsKept: 0, seenAt: 1 };
const NAMED = ['Classic', 'Boxed', 'Salvo', 'Russian', 'German', 'Mediterranean', 'Atlantic', 'Pacific'];

test.each([
  ...NAMED.map((title) => [title, title.toLowerCase()]),
  ['Custom 4×16', { rows: 4, cols: 16 }],
  [undefined, undefined],
])('opens a seat that was stored with the title %s, and keeps it through a change', (rules, ruleSet) => {
  localStorage.setItem(KEY, JSON.stringify({ ...RELEASED, rules }));
  expect(seats.get('abc').stage).toBe('my-turn');
  writeSeat({ code: 'abc', stage: 'over' });
  const stored = JSON.parse(localStorage.getItem(KEY));
  expect([stored.standing, seats.decode(stored).ruleSet]).toEqual(['over', ruleSet]);
});
