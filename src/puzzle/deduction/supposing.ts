import { list, phrase, type List } from '../../domain/support/phrase.js';
import { placesFor, slotOf, squaresAround, takeCensus } from './census.js';
import { verdict, type Knowledge, type Technique } from './Knowledge.js';
import { applyTechniques, DIRECT_TECHNIQUES, upTo, type GradedTechnique } from './techniques.js';

/** With more squares open than this, nobody would start on trial and error, and it would take too long. */
const MOST_OPEN_SQUARES = 100;

function followUp(
  known: Knowledge,
  ships: readonly number[],
  water: readonly number[],
  techniques: readonly GradedTechnique[],
): Knowledge {
  const trial = known.branch();
  for (const square of ships) trial.settle(square, true);
  for (const square of water) trial.settle(square, false);
  applyTechniques(trial, techniques);
  return trial;
}

/** Tells how a supposition fails: what it forces, and the contradiction. */
function explainFailure(
  known: Knowledge,
  trial: Knowledge,
  supposed: readonly number[],
): { outcome: List; basis: number[] } {
  const forced = [...trial.marks().keys()].filter(
    (square) =>
      trial.markOf(square) === 'ship' && known.markOf(square) !== 'ship' && !supposed.includes(square),
  );
  const { because, basis } = trial.contradiction!();
  const onTheWay =
    forced.length > 0 &&
    phrase('That forces ships onto {squares}.', { squares: known.clues.labelsOf(forced) });
  return { outcome: list('sentences', [onTheWay, because]), basis: [...forced, ...basis] };
}

function supposeSquare(techniques: readonly GradedTechnique[]): Technique {
  return (known, conclude) => {
    const { clues } = known;
    if (known.unknownCount() > MOST_OPEN_SQUARES) return;
    for (const isShip of [true, false]) {
      for (let square = 0; square < clues.rows * clues.cols; square++) {
        if (known.markOf(square) !== 'unknown') continue;
        const [ships, water] = isShip ? [[square], []] : [[], [square]];
        const trial = followUp(known, ships, water, techniques);
        if (!trial.contradiction) continue;
        return conclude(water, ships, () => {
          const { outcome, basis } = explainFailure(known, trial, [square]);
          const label = clues.labelsOf([square]);
          return {
            sentence: isShip
              ? phrase(
                  'Suppose {square} held a ship. {outcome} So {square} must be water. // outcome is whole sentences',
                  { square: label, outcome },
                )
              : phrase(
                  'Suppose {square} were water. {outcome} So {square} must hold a ship. // outcome is whole sentences',
                  { square: label, outcome },
                ),
            basis,
          };
        });
      }
    }
  };
}

/** Places ruled out stay ruled out, so they are remembered from one step to the next. */
const ruledOutSoFar = new WeakMap<Knowledge, number[]>();

/** Tries each place for each missing ship, rules out those that fail, and sees what follows from the rest. */
const supposeShip: Technique = (known, conclude) => {
  const { clues } = known;
  if (known.unknownCount() > MOST_OPEN_SQUARES || known.unknownCount() === 0) return;
  const narrowed = known.branch();
  const ruledOut =
    ruledOutSoFar.get(known) ?? new Array<number>(slotOf(known, clues.lengths.length, 0)).fill(0);
  ruledOutSoFar.set(known, (narrowed.ruledOut = ruledOut));

  function concludes(): boolean {
    const outcome = followUp(narrowed, [], [], DIRECT_TECHNIQUES);
    if (outcome.contradiction) return !!(known.contradiction = outcome.contradiction);
    if (outcome.unknownCount() === known.unknownCount()) return false;
    let done = false;
    applyTechniques(
      narrowed.branch(),
      DIRECT_TECHNIQUES,
      (_, ships, water, reason) => {
        if (!done)
          conclude(ships, water, () => ({
            sentence: phrase(
              'Suppose each missing ship in each of its places in turn, and cross off those that lead to a contradiction. With the places that remain, {found, select, ships {{ships} must hold a ship} water {{water} must be water} other {{ships} must hold a ship, and {water} must be water}}. // one square or several',
              { ...verdict(clues, ships, water) },
            ),
            basis: reason().basis,
          }));
        done = true;
      },
      () => true,
    );
    return true;
  }

  for (let progressed = !concludes(); progressed;) {
    progressed = false;
    for (let kind = 0; kind < clues.lengths.length; kind++) {
      for (const place of placesFor(narrowed, takeCensus(narrowed), kind)) {
        if (
          !followUp(
            narrowed,
            clues.squaresOf(place.line, place.mask),
            squaresAround(narrowed, place),
            DIRECT_TECHNIQUES,
          ).contradiction
        )
          continue;
        ruledOut[slotOf(known, kind, place.line)]! |= place.mask & -place.mask;
        progressed = true;
      }
      if (progressed && concludes()) return;
    }
  }
};

/** Every technique, easiest first. */
export const ALL_TECHNIQUES: readonly GradedTechnique[] = [
  ...DIRECT_TECHNIQUES,
  {
    title: phrase('Suppose a square'),
    grade: 'expert',
    apply: supposeSquare(upTo('easy', DIRECT_TECHNIQUES)),
  },
  { title: phrase('Suppose a square'), grade: 'expert', apply: supposeSquare(DIRECT_TECHNIQUES) },
  { title: phrase('Suppose a ship'), grade: 'expert', apply: supposeShip },
];
