// Comlink keeps only an Error's name, message and stack, but passes on whole whatever else is thrown.
import { BattleshipsError, phraseOf } from '../../domain/support/errors.js';

type Packed = { refusal?: Pick<BattleshipsError, 'code' | 'message' | 'reason' | 'values'> };

/** What a task threw, in a form that reaches the page with its `code`, `reason` and `values`. */
export function packError(error: unknown): unknown {
  if (!(error instanceof BattleshipsError)) return error;
  const { code, message, reason, values } = error;
  return { refusal: { code, message, reason, values } } satisfies Packed;
}

/** Reads `packError`. */
export function unpackError(thrown: unknown): unknown {
  const { refusal } = Object(thrown) as Packed;
  return refusal ? new BattleshipsError(refusal.code, phraseOf(refusal), refusal.message) : thrown;
}
