import { BattleshipsError } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import type { Refusal } from '../../live/replies.js';
import { PROTOCOL } from '../../live/protocol.js';
import { Refused, tryAgain } from './Refused.js';

/** Refuses a message of any other version than this server's. */
export function checkVersion(message: unknown, isFromProgram = false): void {
  const { version } = Object(message) as { version?: unknown };
  if (isFromProgram && version !== PROTOCOL)
    throw new Refused(
      'outdated',
      `This server speaks version ${PROTOCOL} of live play, and this client does not. Install the release of battleships that the server runs.`,
    );
  if (typeof version === 'number' && version > PROTOCOL)
    throw tryAgain(phrase('The server is older than this page. Try again in a moment.'));
  if (version !== PROTOCOL)
    throw new Refused(
      'outdated',
      phrase('Battleships has been updated. Reload the page to play on: your games are safe.'),
    );
}

type Logging = { now(): number; log(line: string): void; fail(error: unknown): void };

/** Makes a function that turns whatever was thrown into a refusal, and logs it. */
export function refuser({
  now,
  log,
  fail,
}: Logging): (error: unknown, address: string) => { refusal: Refusal } {
  let quietUntil = 0;
  return (error, address) => {
    const isForeseen = error instanceof Refused || error instanceof BattleshipsError;
    const { code, message, reason, values, retryAfterMs } = isForeseen
      ? (error as Refused)
      : tryAgain(phrase('The server is in trouble, and cannot take moves just now.'));
    // A flood gets one line, and not one for each of its messages. Having no player yet is no trouble.
    const isWorthALine = code !== 'no-player' && (!retryAfterMs || now() >= quietUntil);
    if (!isForeseen) fail(error);
    else if (isWorthALine) log(`refused: ${code}, from ${address}`);
    if (retryAfterMs && now() >= quietUntil) quietUntil = now() + retryAfterMs;
    return { refusal: { code, message, reason, values, retryAfterMs } };
  };
}
