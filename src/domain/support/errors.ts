import { inEnglish, type Phrase, type Values } from './phrase.js';

/** Why a command was refused. Later releases may add codes. */
export type ErrorCode =
  | 'invalid-rules'
  | 'invalid-coord'
  | 'invalid-placement'
  | 'invalid-input'
  | 'off-grid'
  | 'overlap'
  | 'touching'
  | 'on-land'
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
  | 'no-weapon'
  | 'no-charges'
  | 'no-reach'
  | 'no-hints'
  | 'game-over'
  // Live play's.
  | 'unreachable'
  | 'closed'
  | 'outdated'
  | 'too-fast'
  | 'no-player'
  | 'dropped'
  | 'no-such-link'
  | 'no-such-game'
  | 'called-off'
  | 'not-allowed'
  | 'full'
  | 'stale'
  | 'too-soon'
  | 'fault';

/** The one error that the package throws. Test its `code`: two copies of the package defeat `instanceof`. */
export class BattleshipsError extends Error {
  override readonly name = 'BattleshipsError';
  readonly code: ErrorCode;
  /** The message before it was put into English, if it is one that a player may meet. */
  declare readonly reason?: string;
  /** What fills the gaps of `reason`. */
  declare readonly values?: Values;

  /** `english` is needed only for a phrase that has more than plain gaps, such as a plural. */
  constructor(code: ErrorCode, message: string | Phrase, english?: string) {
    super(english ?? (typeof message === 'string' ? message : inEnglish(message)));
    this.code = code;
    if (typeof message !== 'string') Object.assign(this, { reason: message.reason, values: message.values });
  }

  /** What `JSON.stringify` writes. It would leave out an `Error`'s message. */
  toJSON(): { name: string; code: ErrorCode; message: string } {
    return { name: this.name, code: this.code, message: this.message };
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

/** What an error says, as a value for another phrase. */
export function phraseOf({
  reason,
  values,
  message,
}: Partial<Phrase> & { message: string }): Phrase | string {
  return reason ? { reason, values } : message;
}

/** Someone's text, made short and harmless enough to quote in a one-line message. */
export function quoted(text: string): string {
  const start = text.length > 24 ? `${text.slice(0, 24)}…` : text;
  return `"${start.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '?')}"`;
}

/** A wrong argument in a few words, which tell "10" from 10. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`;
  if (Array.isArray(value)) return 'a list';
  if (value === null || ['undefined', 'number', 'boolean'].includes(typeof value)) return String(value);
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

/** Refuses the input that is being read. */
export function badInput(message: string | Phrase): never {
  throw new BattleshipsError('invalid-input', message);
}

/** Refuses an argument: `wanted` says what it must be, and the message adds what it was. */
export function wrongArgument(wanted: string, value: unknown, code: ErrorCode = 'invalid-input'): never {
  throw new BattleshipsError(code, `${wanted}, not ${describeValue(value)}.`);
}

/** Refuses anything but a function. */
export function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') wrongArgument(`${what} must be a function`, value);
}

/** Refuses anything but an object with named fields. */
export function checkObject(what: string, value: unknown, code?: ErrorCode): void {
  if (typeof value !== 'object' || !value || Array.isArray(value)) {
    wrongArgument(`${what} must be an object`, value, code);
  }
}

/** Refuses anything but a whole number from `min` to `max`. */
export function checkRange(code: ErrorCode, what: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    wrongArgument(`${what} must be a whole number from ${min} to ${max}`, value, code);
  }
}
