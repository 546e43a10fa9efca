import { useMemo } from 'react';
import { usePromise, type AsyncResult, type Asker } from '../../ui/usePromise.js';
import { askFor, type Ask } from './ask.js';

/** Work for the worker. It is stopped if the question is dropped, provided that it uses the `ask` it is given. */
export type Question<T> = (ask: Ask) => Promise<T>;

/**
 * Runs a question, and gives its answer when that comes. If the function changes, the old work is stopped and the
 * new one is run, so memoise it.
 */
export function useAnswer<T>(question: Question<T> | null): AsyncResult<T> {
  return usePromise(useMemo(() => question && ((asker: Asker) => question(askFor(asker))), [question]));
}
