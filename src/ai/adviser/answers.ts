import { checkedTarget, coordAt, formatCoord, indexOf, sameCoord } from '../../domain/grid/coords.js';
import { indexPlacement, placementsFor } from '../../domain/grid/placements.js';
import { phraseOf, refusalOf } from '../../domain/support/errors.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import type { Coord, FleetShip, OpponentView, Placement, Rules, Shot } from '../../domain/types.js';
import { shipPhrase } from '../../domain/views/shipPhrase.js';
import { placementsWithRoom, targetStateOf } from '../../domain/views/targetState.js';
import { areAlike, sunkShips, viewAfter } from '../../domain/views/views.js';
import { badInput } from '../../languages/errors.js';
import { couldFit } from './couldFit.js';

/** What a person said of a shot at a real board. `ship` is the one sunk, or the one hit if hits are named. */
export type SpokenAnswer = {
  readonly at: Coord;
  readonly result: Shot['result'];
  readonly ship?: FleetShip;
  /** Where the wreck lies, if that had to be asked. */
  readonly place?: Pick<Placement, 'at' | 'direction'>;
};

/** A wreck that could lie in several places. */
export type Doubt = { readonly index: number; readonly places: readonly Required<Placement>[] };

/** The view that some answers make. With a doubt, it stops before that answer. */
export type Reading = { readonly view: OpponentView; readonly doubt?: Doubt };

/** Why no fleet could have given these answers, if that can be proved. */
function whyImpossible(view: OpponentView): Phrase | undefined {
  const { rules, shots } = view;
  const besideWrecks = rules.shipsMayTouch
    ? []
    : sunkShips(shots).flatMap((wreck) => indexPlacement(wreck, rules).around);
  if (shots.some(({ at, result }) => result !== 'miss' && besideWrecks.includes(indexOf(at, rules))))
    return phrase('Two ships would then touch.');
  const targetState = targetStateOf(view);
  const places = placementsWithRoom(targetState);
  const stray = targetState.wounds.find((wound) => !places.some(({ squares }) => squares.includes(wound)));
  if (stray !== undefined)
    return phrase('No ship afloat could then bear the hit on {square}.', {
      square: formatCoord(coordAt(stray, rules)),
    });
  const homeless = view.afloat.find(({ length }) => !places.some(({ squares }) => squares.length === length));
  if (homeless) return phrase('The {ship} would then have no room.', { ship: shipPhrase(homeless) });
  return couldFit(targetState)
    ? undefined
    : phrase('The ships afloat could not then all fit, with every hit on one of them.');
}

/** The sinking shots that an answer could be: one for each place whose other squares are all hits on that ship. */
function sinkings(before: OpponentView, { at, ship }: SpokenAnswer): Shot[] {
  const { rules, shots } = before;
  const { wounds } = targetStateOf(before);
  const isWound = (square: number): boolean =>
    wounds.includes(square) &&
    shots.some((shot) => indexOf(shot.at, rules) === square && areAlike(shot.struck ?? ship!, ship!));
  const sinking = indexOf(at, rules);
  return placementsFor(rules, ship!.length)
    .filter(
      ({ squares }) =>
        squares.includes(sinking) && squares.every((square) => square === sinking || isWound(square)),
    )
    .map(({ placement }) => ({
      at,
      result: 'sunk',
      ship: { ...placement, name: ship!.name },
      ...(rules.hitsNameShip && { struck: ship }),
    }));
}

/** The shots that an answer could be, after those before it. There is at least one. */
function shotsFor(before: OpponentView, answer: SpokenAnswer): Shot[] {
  const { rules, shots, afloat } = before;
  const { at, result, ship } = answer;
  checkedTarget(at, rules, new Set(shots.map((shot) => indexOf(shot.at, rules))));
  if (result === 'miss' || (result === 'hit' && !rules.hitsNameShip)) return [{ at, result }];
  if (!ship) badInput(phrase('Say which ship it was.'));
  if (!afloat.some((other) => areAlike(other, ship)))
    badInput(
      phrase('No {ship} of length {length} is afloat.', { ship: shipPhrase(ship), length: ship.length }),
    );
  if (result === 'hit') return [{ at, result, struck: ship }];

  const all = sinkings(before, answer);
  if (all.length === 0)
    badInput(
      phrase(
        'A sunk {ship} needs {count, plural, one {# hit} other {# hits}} in a line through {square}. Enter its other hits first.',
        { ship: shipPhrase(ship), count: ship.length, square: formatCoord(at) },
      ),
    );
  const possible =
    all.length > 1 ? all.filter((shot) => !whyImpossible(viewAfter(rules, [...shots, shot]))) : all;
  const said = possible.filter(
    (shot) => sameCoord(shot.ship!.at, answer.place?.at) && shot.ship!.direction === answer.place!.direction,
  );
  return [said, possible, all.slice(0, 1)].find((some) => some.length > 0)!;
}

/**
 * Reads the answers of a game on paper or plastic. Answers that are proved impossible are refused with the reason.
 * If the first of them is not the last answer, as after a correction, the reason names it.
 */
export function readAnswers(rules: Rules, answers: readonly SpokenAnswer[]): Reading {
  const views = [viewAfter(rules, [])];
  function refuse(index: number, problem: Phrase | string): never {
    if (index === answers.length - 1) badInput(problem);
    const [number, square] = [index + 1, formatCoord(answers[index]!.at)];
    badInput(phrase('Shot {number}, {square}, would be impossible. {problem}', { number, square, problem }));
  }

  let doubt: Doubt | undefined;
  for (const [index, answer] of answers.entries()) {
    const before = views[index]!;
    let shots: Shot[] = [];
    const refusal = refusalOf(() => (shots = shotsFor(before, answer)));
    if (refusal) refuse(index, phraseOf(refusal));
    if (shots.length > 1) {
      doubt = { index, places: shots.map((shot) => shot.ship!) };
      break;
    }
    views.push(viewAfter(rules, [...before.shots, ...shots]));
  }

  // If the last view is possible, so are the earlier ones. They are searched only when it is not.
  if (whyImpossible(views.at(-1)!)) {
    const first = views.findIndex((view, i) => i > 0 && whyImpossible(view));
    if (first > 0) refuse(first - 1, whyImpossible(views[first]!)!);
  }
  return { view: views.at(-1)!, ...(doubt && { doubt }) };
}
