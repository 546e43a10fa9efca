import { privateStorage } from '../storage/SafeStorage.js';
import { correctClock } from '../support/clock.js';

/** A reply gives the time to the second, and takes time to come. A clock that is out by less than this is left alone. */
const TOLERANCE_MS = 20_000;

/** Corrects the clock as the server's last reply did, so that it is right offline too. */
export function recallServerTime(): void {
  correctClock(Number(privateStorage.get('clock')));
}

/** Corrects the clock by the `Date` header of a reply. */
export function learnServerTime(response: Response): void {
  const behindMs = Date.parse(response.headers.get('date') ?? '') - Date.now();
  if (Math.abs(behindMs - Number(privateStorage.get('clock'))) > TOLERANCE_MS)
    privateStorage.set('clock', Math.abs(behindMs) > TOLERANCE_MS ? String(behindMs) : null);
  recallServerTime();
}
