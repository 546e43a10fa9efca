import { refusalOf, wrongArgument } from '../domain/support/errors.js';
import { failure, type AsyncResult } from '../ui/usePromise.js';

/** Refuses a name that is not one of these, and lists them. Capitals do not matter. */
export function oneOf<Name extends string>(what: string, given: unknown, names: readonly Name[]): Name {
  const wanted = typeof given === 'string' && given.trim().toLowerCase();
  return (
    names.find((name) => name === wanted) ??
    wrongArgument(`${what} must be one of ${names.join(', ')}`, given)
  );
}

/** What a function gives, or why it was refused. */
export function answerOf<T>(make: () => T): AsyncResult<T> {
  let value: T | undefined;
  const refusal = refusalOf(() => (value = make()));
  return refusal ? failure(refusal) : { value };
}
