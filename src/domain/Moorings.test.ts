import { Moorings } from './Moorings.js';
import { berthsFor } from './placements.js';

test('a released berth frees only the squares that no other ship forbids', () => {
  const strip = { rows: 1, cols: 5, shipsMayTouch: false };
  const berths = berthsFor(strip, 1);
  const moorings = new Moorings(strip);
  moorings.take(berths[1]);
  moorings.take(berths[3]);
  moorings.release(berths[1]);
  expect(berths.map((berth) => moorings.isFree(berth))).toEqual([true, true, false, false, false]);
});
