import { useEffect, useState } from 'react';

/** An answer that may be on its way, or may have failed. */
export type Answer<T> = { value?: T; problem?: string };

/** What an error says. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The answer to a question, asked again whenever the function changes. An answer to an earlier one is dropped. */
export function useAnswer<T>(question: (() => Promise<T>) | null): Answer<T> {
  const [latest, setLatest] = useState<{ question: unknown; answer: Answer<T> }>();
  useEffect(() => {
    let current = true;
    question?.().then(
      (value) => current && setLatest({ question, answer: { value } }),
      (error: unknown) => current && setLatest({ question, answer: { problem: messageOf(error) } }),
    );
    return () => void (current = false);
  }, [question]);
  return latest?.question === question ? latest.answer : {};
}
