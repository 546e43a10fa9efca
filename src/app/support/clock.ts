let correction = 0;

/** The time by the server's clock, if that is known. Changes made on different devices are put in order by it. */
export const now = (): number => Date.now() + correction;

/** Sets how many milliseconds this device's clock is behind the server's. */
export function correctClock(behindMs: number): void {
  correction = behindMs;
}
