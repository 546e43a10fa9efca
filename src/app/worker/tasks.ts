import { createRng, type Coord, type OpponentView } from 'battleships';
import { hitOdds } from 'battleships/ai';
import { createThinker, type Thinker } from '../../ai/admiral.js';
import { noticedHabits, type PastFleets } from '../../ai/habits/trust.js';
import { moveRng } from '../../domain/rng.js';

/** A square to fire at, and the odds of every square by its number. */
export type Advice = { at: Coord; odds: number[] };

let latest: { past: string; think: Thinker } | undefined;

/** Everything that is too slow for the page's own thread. */
export const tasks = {
  /** The Admiral's move in a battle: the same as a `Player` with this seed would make. */
  admiralMove(view: OpponentView, seed: number, pastFleets: PastFleets): Advice {
    const past = JSON.stringify(pastFleets);
    if (latest?.past !== past) latest = { past, think: createThinker({ pastFleets }) };
    const { at, odds } = latest.think(view, moveRng(seed, view.shots.length));
    return { at, odds: odds() };
  },
  hint: (view: OpponentView): Advice => ({
    at: createThinker()(view, createRng('hint')).at,
    odds: hitOdds(view).flat(),
  }),
  noticedHabits,
};

/** The worker's interface. */
export type Tasks = typeof tasks;
