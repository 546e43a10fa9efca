import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refused } from './Refused.js';

/** The most bytes in a message from a browser. */
export const MAX_MESSAGE = 16_000;

function tooFast(what: string, { msBeforeNext }: RateLimiterRes): Refused {
  return new Refused(
    'too-fast',
    `Too many ${what}. Try again in ${Math.ceil(msBeforeNext / 1000)} s.`,
    msBeforeNext,
  );
}

/** How much one socket, or one address, may ask of this server. */
export class Limits {
  readonly #messages = new RateLimiterMemory({ points: 20, duration: 1 });
  /** A classroom shares one address. */
  readonly #tries = new RateLimiterMemory({ points: 120, duration: 600 });

  async countMessage(socket: string): Promise<void> {
    await this.#messages
      .consume(socket)
      .catch((used: RateLimiterRes) => Promise.reject(tooFast('messages', used)));
  }

  /** Counts a new game or a wrong code. */
  async countTry(address: string): Promise<void> {
    await this.#tries
      .consume(address)
      .catch((used: RateLimiterRes) => Promise.reject(tooFast('tries from this address', used)));
  }

  /** Refuses an address that has no try left, so that a right guess tells it nothing either. */
  async checkTries(address: string): Promise<void> {
    const used = await this.#tries.get(address);
    if (used?.remainingPoints === 0) throw tooFast('tries from this address', used);
  }
}
