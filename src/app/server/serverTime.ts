import { browserState } from '../storage/browserState.js';
import { correctClock } from '../support/clock.js';

/** A reply gives the time to the second, and takes time to come. A clock that is out by less than this is left alone. */
const TOLERANCE_MS = 20_000;

/** Corrects the clock as the server's last reply did, so that it is right offline too. */
export function recallServerTime(): void {
  correctClock(browserState.clockBehindMs.get());
}

/** Corrects the clock by the `Date` header of a reply. */
export function learnServerTime(response: Response): void {
  const behindMs = Date.parse(response.headers.get('date') ?? '') - Date.now();
  if (Math.abs(behindMs - browserState.clockBehindMs.get()) > TOLERANCE_MS)
    browserState.clockBehindMs.set(Math.abs(behindMs) > TOLERANCE_MS ? behindMs : null);
  recallServerTime();
}
