import * as v from 'valibot';
import { phrase } from '../../domain/support/phrase.js';
import { Collection, useStored } from '../storage/Collection.js';
import { wholeNumber } from '../storage/fields.js';
import type { Award } from './stars.js';

/** The best that a mission has earned. Every part only rises, so devices merge by the higher. */
export type Standing = Award & {
  /** How many of its puzzles have been solved. Each try has its number, from 1, and a puzzle of its own. */
  readonly solves: number;
  /** The latest try at a puzzle that had a wrong mark, or 0. */
  readonly slippedIn: number;
};

const UNTRIED: Standing = { stars: 0, isPassed: false, solves: 0, slippedIn: 0 };

const schema = v.object({
  stars: v.pipe(wholeNumber, v.maxValue(3)),
  isPassed: v.boolean(),
  solves: wholeNumber,
  slippedIn: wholeNumber,
} satisfies Record<keyof Standing, unknown>);

function best(a: Standing, b: Standing): Standing {
  return {
    stars: Math.max(a.stars, b.stars),
    isPassed: a.isPassed || b.isPassed,
    solves: Math.max(a.solves, b.solves),
    slippedIn: Math.max(a.slippedIn, b.slippedIn),
  };
}

/** The standing of each mission that was tried, by its id. It outlives the games that earned it. */
export const standings: Collection<Standing> = new Collection<Standing>({
  key: 'voyage:',
  what: phrase('Your stars for a mission could not be read.'),
  decode: (stored) => v.parse(schema, stored),
  merge: best,
});

/** How the mission with this id stands. */
export const standingOf = ({ id }: { id: string }): Standing => standings.get(id) ?? UNTRIED;

/** Keeps whatever of this is better than what a mission has. */
export function raiseStanding(mission: { id: string }, earned: Partial<Standing>): void {
  const before = standingOf(mission);
  const after = best(before, { ...UNTRIED, ...earned });
  if (JSON.stringify(after) !== JSON.stringify(before)) standings.set(mission.id, after);
}

const allStandings = (): Standing[] => standings.all();

/** Draws a component again whenever a standing may have changed, in this tab or another. */
export const useStandings = (): void => void useStored(allStandings);
