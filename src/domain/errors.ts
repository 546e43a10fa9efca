/** Why a command was refused. Later releases may add codes. */
export type ErrorCode =
  | 'invalid-rules'
  | 'invalid-coord'
  | 'invalid-placement'
  | 'invalid-input'
  | 'off-grid'
  | 'overlap'
  | 'touching'
  | 'no-such-ship'
  | 'cannot-fit'
  | 'too-crowded'
  | 'cannot-generate'
  | 'layout-locked'
  | 'fleet-incomplete'
  | 'cannot-pair'
  | 'in-battle'
  | 'not-started'
  | 'out-of-turn'
  | 'already-fired'
  | 'game-over';

/** The one error that the package throws. Test its `code`: two copies of the package defeat `instanceof`. */
export class BattleshipsError extends Error {
  override readonly name = 'BattleshipsError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The error with which a command is refused, or null if it is carried out. Other errors pass through. */
export function refusalOf(command: () => unknown): BattleshipsError | null {
  try {
    command();
    return null;
  } catch (error) {
    if (error instanceof BattleshipsError) return error;
    throw error;
  }
}

/** Refuses anything but a whole number from `min` to `max`. */
export function checkRange(code: ErrorCode, what: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new BattleshipsError(code, `${what} must be a whole number from ${min} to ${max}, not ${value}.`);
  }
}
