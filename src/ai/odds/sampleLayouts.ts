import type { IndexedPlacement } from '../../domain/grid/placements.js';
import { createRng } from '../../domain/support/rng.js';
import type { Placement, Rng } from '../../domain/types.js';
import { OPEN, type TargetState } from '../../domain/views/targetState.js';
import type { PlaceWeights } from './groups.js';
import { LayoutGrower, type Growth } from './LayoutGrower.js';
import { PlaceTable } from './PlaceTable.js';

/** The chance of a ship in each place, from whole layouts. */
export type Sample = {
  /** A list with gaps, and the chance for each of its entries. */
  readonly places: readonly IndexedPlacement[];
  readonly chances: Float64Array;
  /** The standard error on the least certain square. It is 0 if every layout was counted. */
  readonly error: number;
};

/** The most work for a sample, in words of the sets of bits: about 14,000 layouts of ten ships on 10×10. */
const STEPS = 7_000_000;
/** What choosing one ship's place costs beside those words. */
const STEPS_PER_CHOICE = 24;
/** A sample is taken in batches, whose disagreement measures its error. It ends early once that is small. */
const BATCHES = { fewest: 4, usual: 6 };
const SMALL_ERROR = 0.011;
/** With fewer layouts in a batch, a sample is no better than an estimate. */
const SMALLEST_BATCH = 200;
/** The layouts tried through a square on which the sample had no ship: more and more, until one is found. */
const SECOND_LOOK = { first: 50, last: 3200, partsInAll: 80_000 };

/** The layouts from which one is drawn. */
const DRAWN_FROM = 200;

const batchSize = (ships: number, words: number): number =>
  Math.floor(STEPS / (BATCHES.usual * Math.max(4, ships) * (words + STEPS_PER_CHOICE)));

/** Whether there are few enough ships and places for a useful sample. */
function canSample({ states, lengths }: TargetState, care = 1): boolean {
  const wordsAtMost = (2 * states.length * new Set(lengths).size) / 32;
  return lengths.length > 0 && care * batchSize(lengths.length, wordsAtMost) >= SMALLEST_BATCH;
}

const sumOver = <T>(items: readonly T[], measure: (item: T) => number): number =>
  items.reduce((sum, item) => sum + measure(item), 0);

function oddsBySquare({ places }: PlaceTable, { byPlace, total }: Growth, squares: number): Float64Array {
  const odds = new Float64Array(squares);
  places.forEach((place, bit) => {
    for (const square of place.squares) odds[square]! += byPlace[bit]! / total;
  });
  return odds;
}

/** The standard error of the batches' mean, on the square where it is largest. */
function worstError(batches: readonly Float64Array[]): number {
  const spreads = batches[0]!.map((_, square) => {
    const mean = sumOver(batches, (odds) => odds[square]!) / batches.length;
    return sumOver(batches, (odds) => (odds[square]! - mean) * (odds[square]! - mean));
  });
  return Math.sqrt(Math.max(...spreads) / (batches.length * (batches.length - 1)));
}

/** A sample can miss a square that is possible but rare, and 0 must mean that no ship can lie there. */
function lookAgain({ states }: TargetState, table: PlaceTable, byPlace: Float64Array, rng: Rng): void {
  let partsLeft = SECOND_LOOK.partsInAll;
  for (const [square, state] of states.entries()) {
    const through = state === OPEN ? table.placesThrough(square) : [];
    if (through.length === 0 || through.some((place) => byPlace[place]! > 0)) continue;
    const grower = new LayoutGrower(table, [square, ...table.mustCover]);
    for (let most = SECOND_LOOK.first; most <= SECOND_LOOK.last && partsLeft > 0; most *= 4) {
      const found = grower.grow(most, rng);
      partsLeft -= found.parts;
      for (const place of through) byPlace[place] = found.byPlace[place]!;
      if (found.isExact || found.total > 0) break;
    }
  }
}

function exactly({ places }: PlaceTable, { byPlace, total }: Growth): Sample | undefined {
  return total > 0 ? { places, chances: byPlace.map((weight) => weight / total), error: 0 } : undefined;
}

/** Counts every layout that agrees with the shots, unless the ships placed at some stage can lie in over `most` ways. */
export function countLayouts(
  targetState: TargetState,
  most: number,
  placeWeights?: PlaceWeights,
): Sample | undefined {
  if (!canSample(targetState)) return undefined;
  const table = new PlaceTable(targetState, placeWeights);
  const growth = new LayoutGrower(table).grow(most);
  return growth && exactly(table, growth);
}

/**
 * Counts every layout that agrees with the shots if they are few, and otherwise a sample, which is the same each time.
 * It gives nothing where the grid is too large or too packed for a sample to be had. `care` multiplies the work.
 */
export function sampleLayouts(
  targetState: TargetState,
  placeWeights?: PlaceWeights,
  care = 1,
): Sample | undefined {
  if (!canSample(targetState, care)) return undefined;
  const { states, lengths } = targetState;
  const table = new PlaceTable(targetState, placeWeights);
  const grower = new LayoutGrower(table);
  const rng = createRng(`odds ${states.join('')}`);
  const batches: Pick<Growth, 'total' | 'byPlace'>[] = [];
  const odds: Float64Array[] = [];
  let [steps, error] = [0, Infinity];
  while (batches.length < BATCHES.fewest || (steps < care * STEPS && error > SMALL_ERROR / care)) {
    const batch = grower.grow(Math.floor(care * batchSize(lengths.length, table.words)), rng);
    if (batch.isExact) return exactly(table, batch);
    if (batch.total === 0) return undefined;
    batches.push({ total: batch.total, byPlace: batch.byPlace });
    odds.push(oddsBySquare(table, batch, states.length));
    steps += batch.parts * (table.words + STEPS_PER_CHOICE);
    if (batches.length > 1) error = worstError(odds);
  }

  const layouts = sumOver(batches, ({ total }) => total) / batches.length;
  const byPlace = table.weights.map(
    (_, bit) => sumOver(batches, (batch) => batch.byPlace[bit]!) / batches.length,
  );
  lookAgain(targetState, table, byPlace, rng);
  return { places: table.places, chances: byPlace.map((weight) => weight / layouts), error };
}

/** One layout, about as likely as its places' weights make it, or nothing if the ships are too tight for one to turn up. */
export function drawLayout(
  targetState: TargetState,
  placeWeights: PlaceWeights,
  rng: Rng,
): Placement[] | undefined {
  const table = new PlaceTable(targetState, placeWeights);
  const growth = new LayoutGrower(table).grow(DRAWN_FROM, rng);
  return growth.total > 0 ? growth.draw(rng).map((bit) => table.places[bit]!.placement) : undefined;
}
