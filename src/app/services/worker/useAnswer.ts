import { useEffect, useState } from 'react';
import { askFor, type Ask } from './ask.js';

/** An answer that may be on its way, or may have failed. `progress` is the share done, once that is known. */
export type Answer<T> = { value?: T; problem?: string; progress?: number };

/** Work for the worker. It is stopped if the question is dropped, provided that it uses the `ask` it is given. */
export type Question<T> = (ask: Ask) => Promise<T>;

/** What an error says. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The answer to a question, asked again whenever the function changes. An earlier question is dropped. */
export function useAnswer<T>(question: Question<T> | null): Answer<T> {
  const [latest, setLatest] = useState<{ question: unknown; answer: Answer<T> }>();
  useEffect(() => {
    const dropping = new AbortController();
    const { signal } = dropping;
    function show(answer: Answer<T>): void {
      if (!signal.aborted) setLatest({ question, answer });
    }
    question?.(askFor({ signal, onProgress: (progress) => show({ progress }) })).then(
      (value) => show({ value }),
      (error: unknown) => show({ problem: messageOf(error) }),
    );
    return () => dropping.abort();
  }, [question]);
  return latest?.question === question ? latest.answer : {};
}
