import { createRng } from '../../domain/rng.js';
import { ruleSetName, type RuleSetName } from '../../domain/rules.js';
import type { Placement, Rules, Strategy } from '../../domain/types.js';
import { createAdmiral } from '../admiral.js';
import { placeFleet } from '../arena/placing.js';
import { shotsToSink } from '../arena/playGame.js';
import { estimate } from '../arena/statistics.js';
import { captain } from '../strategies.js';

/** How long a layout lasts against the Captain, and against an Admiral that has no past fleets. */
export type LayoutRating = Record<
  'captain' | 'admiral',
  {
    /** The mean shots needed to sink it, and that mean's standard error. */
    readonly shots: number;
    readonly standardError: number;
    /** The mean for fleets placed at random. */
    readonly usual: number;
  }
>;

/**
 * Means against random fleets, from 5,000 or more games of `battleships arena captain admiral --rules <name>`.
 * The few games that a review has time for would give them only to a shot or two.
 */
export const USUAL_SHOTS: Record<RuleSetName, Record<keyof LayoutRating, number>> = {
  classic: { captain: 49.1, admiral: 44.1 },
  mediterranean: { captain: 18.7, admiral: 17.9 },
  atlantic: { captain: 37.8, admiral: 37.1 },
  pacific: { captain: 82.3, admiral: 80.8 },
  russian: { captain: 59.4, admiral: 55.9 },
  solo: { captain: 50.9, admiral: 46.4 },
};

/** The Admiral's score on a fleet, in one fixed game. */
export function parFor(rules: Rules, fleet: readonly Placement[]): number {
  return shotsToSink(rules, fleet, createAdmiral(), 'par');
}

/** Plays the Captain and the Admiral against a layout: 40 games each on a 10×10 grid, and fewer on a larger one. */
export function rateLayout(rules: Rules, fleet: readonly Placement[]): LayoutRating {
  const games = Math.max(2, Math.min(40, Math.round(40 * (100 / (rules.rows * rules.cols)) ** 2)));
  const name = ruleSetName(rules);
  function rate(who: keyof LayoutRating, strategy: Strategy): LayoutRating[typeof who] {
    const play = (fleetOf: (game: number) => readonly Placement[]): ReturnType<typeof estimate> =>
      estimate(Array.from({ length: games }, (_, game) => shotsToSink(rules, fleetOf(game), strategy, game)));
    const { mean, standardError } = play(() => fleet);
    const usual = name
      ? USUAL_SHOTS[name][who]
      : play((game) => placeFleet(rules, 'uniform', createRng(game))).mean;
    return { shots: mean, standardError, usual };
  }
  return { captain: rate('captain', captain), admiral: rate('admiral', createAdmiral()) };
}
