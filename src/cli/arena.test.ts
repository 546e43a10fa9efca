import { fleetFor, shotsToSink } from '../ai/arena/playGame.js';
import { estimate, quantile } from '../ai/arena/statistics.js';
import { captain } from '../ai/index.js';
import { RULES } from '../domain/index.js';
import { battleships } from './battleships.js';
import { run } from './testing.js';

const results = async (args) =>
  JSON.parse((await run(battleships, `arena --json --seed s ${args}`)).out).results;

test('the statistics are the textbook ones', () => {
  expect(estimate([2, 4, 4, 6])).toEqual({ mean: 4, standardError: Math.sqrt(8 / 3 / 4) });
  expect([0.5, 1].map((share) => quantile([10, 9, 2, 4], share))).toEqual([6.5, 10]);
});

test('its figures are those of the games, played one by one', async () => {
  const series = { rules: RULES.atlantic, seed: 's', placing: 'uniform' };
  const shots = Array.from({ length: 70 }, (_, game) =>
    shotsToSink(series.rules, fleetFor(series, game), captain, `${game} of s`),
  );
  const [first, , third] = await results('captain cadet captain --rules atlantic --games 70');
  expect(first).toMatchObject({
    ...estimate(shots),
    median: quantile(shots, 0.5),
    worst: Math.max(...shots),
  });
  expect(first.histogram[shots[0]]).toBe(shots.filter((count) => count === shots[0]).length);
  expect(third.versusFirst).toEqual({ mean: 0, standardError: 0 });
});

test('with past fleets, the Admiral is compared with its unlearned self', async () => {
  const [unlearned, learned] = await results('admiral --placing rim --past 10 --games 10');
  expect([unlearned.name, learned.name]).toEqual(['admiral-unlearned', 'admiral']);
  expect(learned.versusFirst.mean).toBeLessThan(-15);
});

test('prints a table and histograms, with a progress bar only on a terminal', async () => {
  const { out, err } = await run(battleships, 'arena --games 5');
  expect(out).toMatch(
    /Strategy +Mean shots +Median +Worst +ms a move.*\ncadet +\d+\.\d\d ± .*\nadmiral\n +\d+–\d+ │█/s,
  );
  expect(err).toBe('');
  expect((await run(battleships, 'arena cadet --games 5', { isTTY: true })).err).toContain('0/5 games');
});

test('turns are reported where a turn has several shots', async () => {
  const standing = async (rules) =>
    JSON.parse((await run(battleships, `arena admiral --games 20 --seed 1 --json --rules ${rules}`)).out)
      .results[0];
  const salvo = await standing('salvo');
  expect(salvo.turns.mean).toBeCloseTo(salvo.mean / 5);
  expect(await standing('boxed')).not.toHaveProperty('turns');
  expect((await run(battleships, 'arena cadet --games 2 --rules salvo')).out).toContain('Mean turns');
});
