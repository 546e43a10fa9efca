import fc from 'fast-check';
import { allCoords, sameCoord } from '../../domain/grid/coords.js';
import { defineRules } from '../../domain/rules/rules.js';
import { createRng, pick, shuffled } from '../../domain/support/rng.js';
import { cases, cells, isLegalLayout, squares } from '../../domain/support/testing.js';
import { opponentViewOf } from '../../domain/views/opponentViewOf.js';
import { targetStateOf } from '../../domain/views/targetState.js';
import { couldFit } from './couldFit.js';

/** By trying every place for every ship, and sharing no code with the source. */
function slowCouldFit({ rules, shots, afloat }) {
  const everywhere = (ship) =>
    allCoords(rules).flatMap((at) =>
      ['horizontal', 'vertical'].map((direction) => ({ ...ship, at, direction })),
    );
  const on = (ship, at) => cells(ship).some((cell) => sameCoord(cell, at));
  const agrees = (ship) =>
    shots.every(
      ({ at, result, struck }) =>
        !on(ship, at) || (result === 'hit' && (struck?.name ?? ship.name) === ship.name),
    ) && cells(ship).some((cell) => !shots.some(({ at }) => sameCoord(cell, at)));
  const choices = afloat.map((ship) => everywhere(ship).filter(agrees));
  const place = (ships) =>
    isLegalLayout({ ...rules, fleet: ships }, ships) &&
    (ships.length === afloat.length
      ? shots.every(({ at, result }) => result === 'miss' || ships.some((ship) => on(ship, at)))
      : choices[ships.length].some((ship) => place([...ships, ship])));
  return place([]);
}

test('says whether any layout could have given some answers, true or not', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(
      fc.nat(),
      fc.boolean(),
      fc.boolean(),
      fc.nat(7),
      (seed, shipsMayTouch, hitsNameShip, count) => {
        const rules = defineRules({
          rows: 3,
          cols: shipsMayTouch ? 3 : 5,
          fleet: [2, 3, 2],
          shipsMayTouch,
          hitsNameShip,
        });
        const rng = createRng(seed);
        const shots = shuffled(allCoords(rules), rng)
          .slice(0, count)
          .map((at) =>
            rng() < 0.35
              ? { at, result: 'miss' }
              : { at, result: 'hit', ...(hitsNameShip && { struck: pick(rules.fleet, rng) }) },
          );
        const view = opponentViewOf(rules, shots);
        verdicts.add(slowCouldFit(view));
        expect(couldFit(targetStateOf(view))).toBe(slowCouldFit(view));
      },
    ),
    { numRuns: cases(150) },
  );
  expect(verdicts.size).toBe(2);
});

test('one ship cannot bear hits that are far apart, though another of its length is afloat', () => {
  const rules = defineRules({
    rows: 1,
    cols: 12,
    fleet: [2, 2, { length: 2, name: 'Tug' }],
    hitsNameShip: true,
  });
  const fits = (labels) =>
    couldFit(
      targetStateOf(
        opponentViewOf(
          rules,
          squares(labels).map((at) => ({ at, result: 'hit', struck: rules.fleet[0] })),
        ),
      ),
    );
  expect([fits('a1 f1'), fits('a1 f1 k1')]).toEqual([true, false]);
});

test('what it cannot decide within its budget is taken to fit', () => {
  const view = opponentViewOf({ rows: 14, cols: 14, fleet: Array(50).fill(1), shipsMayTouch: false }, []);
  expect(couldFit(targetStateOf(view))).toBe(true);
});
