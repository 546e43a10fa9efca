import { BlockedSquares } from './BlockedSquares.js';
import { placementsFor } from './placements.js';

test('a released place frees only the squares that no other ship forbids', () => {
  const strip = { rows: 1, cols: 5, shipsMayTouch: false };
  const places = placementsFor(strip, 1);
  const blocked = new BlockedSquares(strip);
  blocked.take(places[1]);
  blocked.take(places[3]);
  blocked.release(places[1]);
  expect(places.map((place) => blocked.isFree(place))).toEqual([true, true, false, false, false]);
});
