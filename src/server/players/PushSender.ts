import { LRUCache } from 'lru-cache';
import { generateRequestDetails, getVapidHeaders } from 'web-push';
import type { Push } from '../database/subscriptions.js';

const PATIENCE_MS = 10_000;
const LONGEST_WAIT_SECONDS = 60;
const GONE = [404, 410];
/** A token is good for twelve hours, and Apple asks for a new one at most hourly. */
const TOKEN_MS = 6 * 3_600_000;

/** The keys with which notifications are signed. */
export type PushKeys = { publicKey: string; privateKey: string };

/** What is pushed. The service drops it after `seconds`, or when another of its `topic` comes. */
export type Parcel = { text: string; topic: string; seconds: number; isUrgent: boolean };

/** What came of a push. `problem` may be logged, and `retrySeconds` is there if trying again might help. */
export type Delivery = { isGone?: true; problem?: string; retrySeconds?: number };

/** The start of a refusal on one line, less whatever could be the subscription's address, which is as good as a secret. */
async function reasonIn({ body, headers }: Response, endpoint: string): Promise<string> {
  const start = await body?.getReader().read();
  const text = headers.get('x-wns-error-description') ?? new TextDecoder().decode(start?.value);
  return text
    .slice(0, 1000)
    .replaceAll(endpoint, '…')
    .replace(/[\w%:=+/-]{32,}/g, '…')
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim()
    .slice(0, 200);
}

async function outcomeOf(response: Response, endpoint: string): Promise<Delivery> {
  const { ok, status, headers } = response;
  if (ok) return {};
  if (GONE.includes(status)) return { isGone: true };
  const reason = await reasonIn(response, endpoint).catch(() => '');
  const problem = `the push service answered ${status}${reason && `: ${reason}`}`;
  if (status !== 429 && status < 500) return { problem };
  return { problem, retrySeconds: Math.min(Number(headers.get('retry-after')) || 5, LONGEST_WAIT_SECONDS) };
}

/** Speaks Web Push to the browsers' push services. */
export class PushSender {
  readonly #keys: PushKeys;
  readonly #tokens = new LRUCache<string, string>({ max: 100, ttl: TOKEN_MS });
  readonly #underWay = new Set<AbortController>();

  constructor(keys: PushKeys) {
    this.#keys = keys;
  }

  /** Tries once, and never throws. */
  async send(push: Push, { text, topic, seconds, isUrgent }: Parcel): Promise<Delivery> {
    const attempt = new AbortController();
    // Node 20 can collect an AbortSignal.timeout before it fires.
    const timer = setTimeout(() => attempt.abort(new DOMException('', 'TimeoutError')), PATIENCE_MS);
    this.#underWay.add(attempt);
    try {
      const { headers, body } = generateRequestDetails(push, text, {
        headers: { Authorization: this.#tokenFor(push) },
        topic,
        TTL: seconds,
        urgency: isUrgent ? 'high' : 'normal',
      });
      const response = await fetch(push.endpoint, {
        method: 'POST',
        headers,
        body: new Uint8Array(body),
        redirect: 'manual',
        signal: attempt.signal,
      });
      return await outcomeOf(response, push.endpoint);
    } catch (error) {
      // Only the kind is told, for a message could hold the address.
      const { name, cause } = error as Error & { cause?: { code?: string } };
      return { problem: cause?.code ?? name, retrySeconds: cause || attempt.signal.aborted ? 1 : undefined };
    } finally {
      clearTimeout(timer);
      this.#underWay.delete(attempt);
      // This lets go of whatever of the answer is unread.
      attempt.abort();
    }
  }

  /** Gives up on whatever is being sent. */
  stop(): void {
    for (const attempt of this.#underWay) attempt.abort();
  }

  #tokenFor({ endpoint, origin }: Push): string {
    const [service, site] = [new URL(endpoint).origin, origin.replace(/^http:/, 'https:')];
    const { publicKey, privateKey } = this.#keys;
    const pair = `${service} ${site}`;
    if (!this.#tokens.has(pair))
      this.#tokens.set(
        pair,
        getVapidHeaders(service, site, publicKey, privateKey, 'aes128gcm').Authorization,
      );
    return this.#tokens.get(pair)!;
  }
}
