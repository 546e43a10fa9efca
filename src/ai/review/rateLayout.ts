import { defineRules } from '../../domain/rules/rules.js';
import { nameOfRules, type RulesName } from '../../domain/rules/ruleSets.js';
import { createRng } from '../../domain/support/rng.js';
import type { Placement, Rules, Strategy } from '../../domain/types.js';
import { placeFleet } from '../arena/placing.js';
import { shotsToSink } from '../arena/playGame.js';
import { estimate, type Estimate } from '../arena/statistics.js';
import { checkList } from '../checks.js';
import { captain } from '../strategies.js';
import type { OnProgress } from './progress.js';
import { rationedAdmiral } from './rationedAdmiral.js';

/** How long a layout lasts against the Captain, and against an Admiral that has no past fleets. */
export type LayoutRating = Record<
  'captain' | 'admiral',
  {
    /** The mean shots needed to sink it, or turns with weapons in play, and that mean's standard error. */
    readonly shots: number;
    readonly standardError: number;
    /** The mean for fleets placed at random. */
    readonly usual: number;
  }
>;

/**
 * Means against random fleets, from 5,000 or more games of `battleships arena captain admiral --rules <name>`, or
 * with weapons from `npm run bench -- weapons`. The few games that a review has time for would give them
 * only to a shot or two.
 */
export const USUAL_SHOTS: Record<RulesName, Record<keyof LayoutRating, number>> = {
  classic: { captain: 49.1, admiral: 44.1 },
  mediterranean: { captain: 18.2, admiral: 17.9 },
  atlantic: { captain: 37.4, admiral: 37.1 },
  pacific: { captain: 81.5, admiral: 80.8 },
  russian: { captain: 58.9, admiral: 55.9 },
  solo: { captain: 50.9, admiral: 46.4 },
  boxed: { captain: 48.6, admiral: 43.8 },
  salvo: { captain: 55, admiral: 49.6 },
  german: { captain: 52, admiral: 48.9 },
  arsenal: { captain: 31.7, admiral: 29 },
  archipelago: { captain: 29.7, admiral: 26.8 },
};

/** The Admiral's steps for one game of par, and for one series of a rating. Only crowded grids use them up. */
const RATION = 50_000_000;
const FEWEST_GAMES = 2;

const rationFor = (rules: Rules): number => (nameOfRules(rules) ? Infinity : RATION);

function checkFleet(fleet: readonly Placement[]): readonly Placement[] {
  checkList(fleet, 'A fleet', 'board.ownerView().ships');
  return fleet;
}

/** Wraps a strategy so that before each move it reports what share of the fleet is sunk. */
function withProgress(strategy: Strategy, onProgress?: OnProgress): Strategy {
  return (view, rng) => {
    onProgress?.(1 - view.afloat.length / view.rules.fleet.length);
    return strategy(view, rng);
  };
}

/** The Admiral's score on a fleet, in one fixed game. On a very crowded grid the Captain finishes it. */
export function parFor(rules: Rules, fleet: readonly Placement[]): number {
  const defined = defineRules(rules);
  return shotsToSink(defined, checkFleet(fleet), rationedAdmiral(rationFor(defined)).strategy, 'par');
}

/**
 * Plays the Captain and the Admiral against a layout: 40 games each on a 10×10 grid, and fewer on a larger or a
 * very crowded one.
 */
export function rateLayout(rules: Rules, fleet: readonly Placement[]): LayoutRating {
  return rateWithProgress(defineRules(rules), checkFleet(fleet));
}

function playSeries(
  rules: Rules,
  who: keyof LayoutRating,
  fleetOf: (game: number) => readonly Placement[],
  onProgress?: OnProgress,
): Estimate {
  const games = Math.max(FEWEST_GAMES, Math.min(40, Math.round(40 * (100 / (rules.rows * rules.cols)) ** 2)));
  const ration = rationFor(rules);
  const scores: number[] = [];
  let spent = 0;
  for (let game = 0; game < games && (game < FEWEST_GAMES || spent < ration); game++) {
    const admiral = rationedAdmiral(ration / FEWEST_GAMES);
    const strategy = withProgress(who === 'admiral' ? admiral.strategy : captain, (share) =>
      onProgress?.((game + share) / games),
    );
    scores.push(shotsToSink(rules, fleetOf(game), strategy, game));
    spent += admiral.spent();
  }
  return estimate(scores);
}

/** The Admiral's mean on a fleet: the same that `rateLayout` gives. */
export function admiralsMean(rules: Rules, fleet: readonly Placement[], onProgress?: OnProgress): number {
  return playSeries(rules, 'admiral', () => fleet, onProgress).mean;
}

/** `rateLayout`, telling how far it has got. */
export function rateWithProgress(
  rules: Rules,
  fleet: readonly Placement[],
  onProgress?: OnProgress,
): LayoutRating {
  const name = nameOfRules(rules);
  const allSeries = name ? 2 : 4;
  let seriesBegun = 0;

  function series(who: keyof LayoutRating, fleetOf: (game: number) => readonly Placement[]): Estimate {
    const before = seriesBegun++;
    return playSeries(rules, who, fleetOf, (share) => onProgress?.((before + share) / allSeries));
  }

  function rate(who: keyof LayoutRating): LayoutRating[typeof who] {
    const { mean, standardError } = series(who, () => fleet);
    const usual = name
      ? USUAL_SHOTS[name][who]
      : series(who, (game) => placeFleet(rules, 'uniform', createRng(game))).mean;
    return { shots: mean, standardError, usual };
  }
  return { captain: rate('captain'), admiral: rate('admiral') };
}
