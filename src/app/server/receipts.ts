import type { PlayerReply } from '../../live/playerRequests.js';

/**
 * A receipt proves that a device was dropped or a copy erased, and holds nothing about its player. It is resent in
 * case a restored backup undid that. `wipe` leaves this key, as leaving a computer can itself make a receipt.
 */
const KEY = 'battleships-receipts';
/** As long as the server keeps a player who is not seen. */
const KEPT_MS = 400 * 86_400_000;

type Receipt = NonNullable<PlayerReply['receipts']>[number];
type Kept = { receipt: Receipt; at: number };

function read(): Kept[] {
  try {
    return (JSON.parse(localStorage.getItem(KEY) ?? '[]') as Kept[]).filter(
      ({ at }) => at > Date.now() - KEPT_MS,
    );
  } catch {
    return []; // storage is blocked, or the value is damaged
  }
}

/** The receipts for the drops and erasures that this browser has made, the oldest first. */
export const keptReceipts = (): Receipt[] => read().map(({ receipt }) => receipt);

/** Adds receipts to those that this browser keeps. */
export function keepReceipts(receipts: readonly Receipt[]): void {
  const added = receipts.map((receipt) => ({ receipt, at: Date.now() }));
  try {
    localStorage.setItem(KEY, JSON.stringify([...read(), ...added]));
  } catch {
    // Storage is full or blocked. The server has its own record.
  }
}
