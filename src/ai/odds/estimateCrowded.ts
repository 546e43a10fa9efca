import { placementsWithRoom, WOUND, type TargetState } from '../../domain/views/targetState.js';

const ROUNDS = 30;

/**
 * The ships expected on each square, where there are too many clashes to correct pair by pair. Each square has a
 * pull, and a place is as likely as the product of its squares' pulls. A square is taken to be empty as often as
 * its pull squared, or never if it is a wound, and the pulls are adjusted until ships and emptiness add up to 1.
 */
export function estimateCrowded(targetState: TargetState): Float64Array {
  const { states, lengths } = targetState;
  const places = placementsWithRoom(targetState);
  const afloat: number[] = [];
  for (const length of lengths) afloat[length] = (afloat[length] ?? 0) + 1;
  // The squares of one ship all pull on it at once, so each makes only its part of the correction.
  const part = 1 / Math.max(2, ...lengths);

  const pull = new Float64Array(states.length).fill(1);
  const covered = new Float64Array(states.length);
  const weights = new Float64Array(places.length);
  for (let round = 0; round < ROUNDS; round++) {
    const totals = new Float64Array(afloat.length);
    for (let i = 0; i < places.length; i++) {
      const { squares } = places[i]!;
      let weight = 1;
      for (let k = 0; k < squares.length; k++) weight *= pull[squares[k]!]!;
      weights[i] = weight;
      totals[squares.length]! += weight;
    }
    covered.fill(0);
    for (let i = 0; i < places.length; i++) {
      const { squares } = places[i]!;
      const ships = (afloat[squares.length]! * weights[i]!) / totals[squares.length]!;
      for (let k = 0; k < squares.length; k++) covered[squares[k]!]! += ships;
    }
    for (let square = 0; square < states.length; square++) {
      const empty = states[square] === WOUND ? 0 : pull[square]! ** 2;
      if (covered[square]) pull[square]! /= (covered[square]! + empty) ** part;
    }
  }
  for (const wound of targetState.wounds) covered[wound] = 0;
  return covered;
}
