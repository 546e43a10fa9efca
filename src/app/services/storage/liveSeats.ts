import * as v from 'valibot';
import type { SeatKey } from '../../../live/internal.js';
import { wholeNumber } from './fields.js';
import { Format } from './Format.js';
import { SafeStorage } from './SafeStorage.js';

/** Seats hold secrets, so they are kept outside the prefix that an export writes out. */
export const seatStorage: SafeStorage = new SafeStorage(() => localStorage, 'battleships-live:');

const IN_PLAY = ['inviting', 'arranging', 'waiting', 'my-turn', 'their-turn', 'claimable'] as const;
/** The battle is over, and there may be a rematch: the player's offer, or the other side's. */
const FINISHED = ['over', 'offered', 'asked'] as const;
/** The game ended with no result. It is 'gone' if there is nothing to tell the player of that. */
const DROPPED = ['called-off', 'late', 'expired', 'gone'] as const;
const STANDINGS = [...IN_PLAY, ...FINISHED, ...DROPPED] as const;
/** A little longer than the server keeps an idle game. */
const KEPT_MS = 40 * 86_400_000;

/** A seat in a live game, and how that stood when it was last seen. */
export type LiveSeat = SeatKey & {
  readonly enemy: string | null;
  readonly standing: (typeof STANDINGS)[number];
  /** The number of the state that it stood in. */
  readonly number?: number;
  /** The rounds that have been written into the logbook. */
  readonly roundsKept: number;
  readonly seenAt: number;
};

const schema = v.object({
  code: v.string(),
  secret: v.string(),
  enemy: v.nullable(v.string()),
  standing: v.picklist(STANDINGS),
  number: v.optional(wholeNumber),
  roundsKept: wholeNumber,
  seenAt: wholeNumber,
});
const format = new Format<LiveSeat>({
  what: 'Your seat in a live game',
  storage: seatStorage,
  cached: Infinity,
  versionOf: () => 2,
  decode: (stored) => v.parse(schema, stored),
});

/** The seat that this browser has in a game. */
export function readSeat(code: string): LiveSeat | undefined {
  return format.read(`seat:${code}`);
}

/** Keeps a seat, or a change to it. */
export function writeSeat(seat: SeatKey & Partial<LiveSeat>): void {
  format.write(`seat:${seat.code}`, {
    enemy: null,
    standing: 'arranging',
    roundsKept: 0,
    ...readSeat(seat.code),
    ...seat,
    seenAt: Date.now(),
  });
}

/** Every seat, in an order that does not change. */
export function allSeats(): LiveSeat[] {
  return seatStorage
    .keys('seat:')
    .sort()
    .flatMap((key) => format.read(key) ?? []);
}

/** Whether a seat's game has yet to end. */
export const isInPlay = ({ standing }: LiveSeat): boolean => IN_PLAY.some((each) => each === standing);

/** Whether a seat's game ended with no result, so that nothing more can happen in it. */
export const isDropped = ({ standing }: LiveSeat): boolean => DROPPED.some((each) => each === standing);

/** Notes that the server no longer has a seat's game. */
export function noteNoSuchGame(code: string): void {
  const seat = readSeat(code);
  if (seat && !isDropped(seat)) writeSeat({ ...seat, standing: isInPlay(seat) ? 'expired' : 'gone' });
}

/** Deletes the seats of games that ended long ago. */
export function forgetOldSeats(): void {
  for (const seat of allSeats())
    if (!isInPlay(seat) && seat.seenAt < Date.now() - KEPT_MS) format.remove(`seat:${seat.code}`);
}

/** 128 random bits. `randomUUID` is missing on a home network, which is not a secure context. */
export function newSecret(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
}

/** The secret with which this browser waits for anyone. Its tabs share it, and so are never paired with each other. */
export function seekingSecret(): string {
  if (!seatStorage.get('seeking')) seatStorage.set('seeking', newSecret());
  return seatStorage.get('seeking')!;
}

/** Turns that secret into a seat. */
export function seatSeeker(key: SeatKey): void {
  writeSeat(key);
  seatStorage.set('seeking', null);
}
