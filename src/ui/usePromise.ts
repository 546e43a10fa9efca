import { useEffect, useState } from 'react';
import { messageOf } from '../languages/current.js';

/** An answer that may be on its way, or may have failed. `progress` is the share done, once that is known. */
export type AsyncResult<T> = { value?: T; problem?: string; progress?: number };

/** A failure. It is worded each time that it is read, so that it follows a change of language. */
export function failure(error: unknown): AsyncResult<never> {
  return {
    get problem() {
      return messageOf(error);
    },
  };
}

/** Tells slow work when its answer is no longer wanted, and hears how far it has got. */
export type Asker = { signal: AbortSignal; onProgress(share: number): void };

/** The outcome of some slow work, begun again whenever the function changes. Earlier work is dropped. */
export function usePromise<T>(work: ((asker: Asker) => Promise<T>) | null): AsyncResult<T> {
  const [latest, setLatest] = useState<{ work: unknown; answer: AsyncResult<T> }>();
  useEffect(() => {
    const dropping = new AbortController();
    const { signal } = dropping;
    function show(answer: AsyncResult<T>): void {
      if (!signal.aborted) setLatest({ work, answer });
    }
    work?.({ signal, onProgress: (progress) => show({ progress }) }).then(
      (value) => show({ value }),
      (error: unknown) => show(failure(error)),
    );
    return () => dropping.abort();
  }, [work]);
  return latest?.work === work ? latest.answer : {};
}
