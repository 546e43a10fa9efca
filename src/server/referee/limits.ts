import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { MESSAGES_A_SECOND } from '../../live/protocol.js';
import { Refused } from './Refused.js';

/** The most bytes in a message from a browser. */
export const MAX_MESSAGE = 16_000;

/** Each limit is `points` in `duration` seconds. A school shares one address, so reaching one limit does not bar the rest. */
const ALLOWANCES = {
  messages: { points: MESSAGES_A_SECOND, duration: 1, problem: phrase('Too many messages.') },
  invitations: { points: 120, duration: 600, problem: phrase('Too many invitations from this address.') },
  // Two of these begin a battle. A tournament makes its next game only when a battle has ended.
  battles: { points: 4000, duration: 600, problem: phrase('Too many games begun from this address.') },
  wrongCodes: { points: 120, duration: 600, problem: phrase('Too many wrong links from this address.') },
  places: {
    points: 1000,
    duration: 600,
    problem: phrase('Too many searches for a player from this address.'),
  },
  requests: { points: 600, duration: 60, problem: phrase('Too many requests from this browser.') },
  players: { points: 2000, duration: 6 * 3600, problem: phrase('Too many new players from this address.') },
  bytes: {
    points: 200_000_000,
    duration: 6 * 3600,
    problem: phrase('Too many games stored from this address.'),
  },
  tournamentCodes: {
    points: 120,
    duration: 600,
    problem: phrase('Too many wrong codes from this address. The link still works.'),
  },
  shortCodes: { points: 30, duration: 600, problem: phrase('Too many wrong codes from this address.') },
};

/** Something of which a socket or an address may have only so much. */
export type Allowance = keyof typeof ALLOWANCES;

function withWait(problem: Phrase, ms: number): Phrase {
  return ms <= 600_000
    ? phrase('{problem} Try again in {count, plural, one {# s} other {# s}}. // s: seconds', {
        problem,
        count: Math.ceil(ms / 1000),
      })
    : phrase('{problem} Try again in {count, plural, one {# minute} other {# minutes}}.', {
        problem,
        count: Math.ceil(ms / 60_000),
      });
}

/** How much one socket, or one address, has asked of this server. */
export class Limits {
  readonly #limiters = new Map(
    Object.entries(ALLOWANCES).map(([name, { points, duration }]) => [
      name,
      new RateLimiterMemory({ points, duration }),
    ]),
  );

  /** Counts so many more, and refuses them past the limit. */
  async count(allowance: Allowance, who: string, points = 1): Promise<void> {
    await this.#limiters
      .get(allowance)!
      .consume(who, points)
      .catch(({ msBeforeNext }: RateLimiterRes) => {
        throw new Refused('too-fast', withWait(ALLOWANCES[allowance].problem, msBeforeNext), msBeforeNext);
      });
  }

  /** Takes back one that was counted. */
  async refund(allowance: Allowance, who: string): Promise<void> {
    await this.#limiters.get(allowance)!.reward(who);
  }
}
