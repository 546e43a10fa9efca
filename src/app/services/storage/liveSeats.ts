import * as v from 'valibot';
import type { SeatKey } from '../../../live/internal.js';
import { wholeNumber } from './fields.js';
import { Format } from './Format.js';
import { SafeStorage } from './SafeStorage.js';

/** Seats hold secrets, so they are kept outside the prefix that an export writes out. */
export const seatStorage: SafeStorage = new SafeStorage(() => localStorage, 'battleships-live:');

const STANDINGS = ['inviting', 'arranging', 'waiting', 'my-turn', 'their-turn', 'over', 'gone'] as const;
/** A little longer than the server keeps an idle game. */
const KEPT_MS = 40 * 86_400_000;

/** A seat in a live game, and how that stood when it was last seen. */
export type LiveSeat = SeatKey & {
  readonly enemy: string | null;
  readonly standing: (typeof STANDINGS)[number];
  /** The rounds that have been written into the logbook. */
  readonly roundsKept: number;
  readonly seenAt: number;
};

const schema = v.object({
  code: v.string(),
  secret: v.string(),
  enemy: v.nullable(v.string()),
  standing: v.picklist(STANDINGS),
  roundsKept: wholeNumber,
  seenAt: wholeNumber,
});
const format = new Format<LiveSeat>({
  what: 'Your seat in a live game',
  storage: seatStorage,
  cached: Infinity,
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

const allSeats = (): LiveSeat[] => seatStorage.keys('seat:').flatMap((key) => format.read(key) ?? []);

/** The seats in games that are still to be played. */
export function openSeats(): LiveSeat[] {
  return allSeats()
    .filter(({ standing }) => standing !== 'over' && standing !== 'gone')
    .sort((a, b) => a.code.localeCompare(b.code));
}

/** Deletes the seats of games that ended long ago. */
export function forgetOldSeats(): void {
  for (const { code, standing, seenAt } of allSeats())
    if ((standing === 'over' || standing === 'gone') && seenAt < Date.now() - KEPT_MS)
      format.remove(`seat:${code}`);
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
