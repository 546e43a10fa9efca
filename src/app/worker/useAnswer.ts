import { useMemo } from 'react';
import { usePromise, type AsyncResult, type Asker } from '../../ui/usePromise.js';
import { askFor, type Ask } from './ask.js';

/** Work for the worker. It is stopped if the question is dropped, provided that it uses the `ask` it is given. */
export type Question<T> = (ask: Ask) => Promise<T>;

/** The answer to a question, asked again whenever the function changes. An earlier question is dropped. */
export function useAnswer<T>(question: Question<T> | null): AsyncResult<T> {
  return usePromise(useMemo(() => question && ((asker: Asker) => question(askFor(asker))), [question]));
}
