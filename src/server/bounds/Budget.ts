import type { Socket } from 'node:net';

type Holder = Pick<Socket, 'destroy' | 'destroyed'>;
type Share = { address: string; total: number; amounts: Map<Holder, number> };

/**
 * Something of which the server has only so much, such as sockets or bytes. Any address may use all of it, so a school
 * or a proxy needs no allowance of its own. When it runs out, the address that holds the most loses a holder.
 */
export class Budget {
  readonly #shares = new Map<string, Share>();
  readonly #shareOf = new Map<Holder, Share>();
  readonly #most: number;
  readonly #cuts: 'oldest' | 'newest';
  #total = 0;

  constructor(most: number, cuts: 'oldest' | 'newest') {
    this.#most = most;
    this.#cuts = cuts;
  }

  /** Notes how much a holder now has. It stays with the address that it was first given. */
  hold(holder: Holder, address: string, amount = 1): void {
    if (holder.destroyed) return;
    const share = this.#shareOf.get(holder) ??
      this.#shares.get(address) ?? { address, total: 0, amounts: new Map<Holder, number>() };
    const growth = amount - (share.amounts.get(holder) ?? 0);
    this.#shares.set(share.address, share);
    this.#shareOf.set(holder, share);
    share.amounts.set(holder, amount);
    share.total += growth;
    this.#total += growth;
    while (this.#total > this.#most) this.#cutOne(share);
  }

  /** Takes back all that a holder has, if anything. */
  release(holder: Holder): void {
    const share = this.#shareOf.get(holder);
    if (!share) return;
    const amount = share.amounts.get(holder)!;
    share.total -= amount;
    this.#total -= amount;
    share.amounts.delete(holder);
    this.#shareOf.delete(holder);
    if (share.amounts.size === 0) this.#shares.delete(share.address);
  }

  /** Among equals, the share that asked for more is the one that loses. */
  #cutOne(asking: Share): void {
    let largest = asking;
    for (const share of this.#shares.values()) if (share.total > largest.total) largest = share;
    const holders = largest.amounts.keys();
    const holder = this.#cuts === 'oldest' ? holders.next().value! : [...holders].at(-1)!;
    this.release(holder);
    holder.destroy();
  }
}
