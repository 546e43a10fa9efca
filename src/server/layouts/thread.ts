// The program of the thread that places fleets. A crowded one takes too long for the thread that plays.
import { parentPort } from 'node:worker_threads';
import { randomLayout } from '../../domain/grid/randomLayout.js';
import { phraseOf, refusalOf, type ErrorCode } from '../../domain/support/errors.js';
import type { Phrase } from '../../domain/support/phrase.js';
import { createRng } from '../../domain/support/rng.js';
import type { Placement, Rules } from '../../domain/types.js';

/** A fleet to place: at random, or the same way every time. */
export type LayoutRequest = { readonly rules: Rules; readonly isRandom: boolean };

/** Its layout, or why it has none. */
export type LayoutResult = { ships: readonly Placement[] } | { code: ErrorCode; problem: Phrase | string };

/** With more ships than the named rules have, the search for a uniform layout is long, and mostly in vain. */
const MOST_PLACED_UNIFORMLY = 10;

function answer({ rules, isRandom }: LayoutRequest): LayoutResult {
  const lengths = rules.fleet.map(({ length }) => length);
  const uniform = isRandom && lengths.length <= MOST_PLACED_UNIFORMLY;
  let ships: readonly Placement[] = [];
  const refusal = refusalOf(() => {
    ships = randomLayout(rules, lengths, [], isRandom ? Math.random : createRng(0), { uniform });
  });
  if (!refusal) return { ships };
  // A crowded fleet may not be placed at every try. Rules are accepted only if the fixed try succeeds.
  return isRandom ? answer({ rules, isRandom: false }) : { code: refusal.code, problem: phraseOf(refusal) };
}

parentPort!.on('message', (job: LayoutRequest) => parentPort!.postMessage(answer(job)));
