import * as v from 'valibot';
import { RULES_NAMES, type RulesName } from '../../domain/rules/ruleSets.js';
import { phrase } from '../../domain/support/phrase.js';
import type { SeatKey } from '../../live/RemotePlayer.js';
import { browserState } from '../storage/browserState.js';
import { Collection } from '../storage/Collection.js';
import { wholeNumber } from '../storage/fields.js';
import { higher } from '../storage/merging.js';
import { privateStorage } from '../storage/SafeStorage.js';

/** The game has yet to end. A seat is 'inviting' for the one who sent an invitation, and 'invited' for one who was sent it by name. */
const IN_PLAY = [
  'inviting',
  'invited',
  'arranging',
  'waiting',
  'my-turn',
  'their-turn',
  'claimable',
] as const;
/** The battle is over, and there may be a rematch: the player's offer, or the other side's. */
const FINISHED = ['over', 'offered', 'asked'] as const;
/** The game ended with no result. It is 'gone' if there is nothing to tell the player of that. */
const DROPPED = ['called-off', 'declined', 'late', 'stopped', 'expired', 'gone'] as const;
const STAGES = [...IN_PLAY, ...FINISHED, ...DROPPED] as const;
/** A little longer than the server keeps an idle game. */
const KEPT_MS = 40 * 86_400_000;

/** A seat in a live game, and how that stood when it was last seen. */
export type LiveSeat = SeatKey & {
  readonly enemy: string | null;
  readonly enemyId?: string;
  /** For its card: its rules, when it last changed, and the enemy's waters as a letter for each square. */
  readonly ruleSet?: RulesName | { readonly rows: number; readonly cols: number };
  readonly movedAt?: number;
  readonly waters?: readonly string[];
  readonly stage: (typeof STAGES)[number];
  /** The number of the state that it stood in. */
  readonly number?: number;
  /** The rounds that have been written into the logbook. */
  readonly roundsKept: number;
  readonly seenAt: number;
};

const schema = v.object({
  code: v.string(),
  secret: v.optional(v.string()),
  enemy: v.nullable(v.string()),
  enemyId: v.optional(v.string()),
  rules: v.optional(v.string()),
  ruleSet: v.fallback(
    v.optional(v.union([v.picklist(RULES_NAMES), v.object({ rows: wholeNumber, cols: wholeNumber })])),
    undefined,
  ),
  movedAt: v.optional(wholeNumber),
  waters: v.optional(v.array(v.string())),
  standing: v.picklist(STAGES),
  number: v.optional(wholeNumber),
  roundsKept: wholeNumber,
  seenAt: wholeNumber,
});

/** Migrates the English title that seats once kept in place of `ruleSet`, such as "Classic" or "Custom 4×6". */
function ruleSetTitled(title = ''): LiveSeat['ruleSet'] {
  const [, rows, cols] = /(\d+)×(\d+)/.exec(title) ?? [];
  return rows
    ? { rows: Number(rows), cols: Number(cols) }
    : RULES_NAMES.find((name) => name === title.toLowerCase());
}

/** How each live game stood when this browser last heard. Older seats hold secrets, so an export leaves these out. */
export const seats: Collection<LiveSeat> = new Collection<LiveSeat>({
  key: 'seat:',
  what: phrase('Your seat in an online game could not be read.'),
  storage: privateStorage,
  decode(stored) {
    const { standing, rules, ...seat } = v.parse(schema, stored);
    return { ...seat, stage: standing, ruleSet: seat.ruleSet ?? ruleSetTitled(rules) };
  },
  encode: ({ stage, ...seat }) => ({ ...seat, standing: stage }),
  merge: (mine, theirs) => higher(mine, theirs, ({ seenAt }) => [seenAt]),
});

/** Keeps a seat, or a change to it. */
export function writeSeat(seat: SeatKey & Partial<LiveSeat>): void {
  seats.set(seat.code, {
    enemy: null,
    stage: 'arranging',
    roundsKept: 0,
    ...seats.get(seat.code),
    ...seat,
    seenAt: Date.now(),
  });
}

/** Whether a seat's game has yet to end. */
export const isInPlay = ({ stage }: LiveSeat): boolean => IN_PLAY.some((each) => each === stage);

/** Whether a seat's game ended with no result, so that nothing more can happen in it. */
export const isDropped = ({ stage }: LiveSeat): boolean => DROPPED.some((each) => each === stage);

/** Notes that the server no longer has a seat's game. */
export function noteNoSuchGame(code: string): void {
  const seat = seats.get(code);
  if (!seat || isDropped(seat)) return;
  // An invitation by name goes when it is withdrawn. With no number, the game is fetched again should it come back.
  const stage = isInPlay(seat) && seat.stage !== 'invited' ? 'expired' : 'gone';
  writeSeat({ ...seat, stage, number: undefined });
}

/** Deletes the seats of games that ended long ago. */
export function forgetOldSeats(): void {
  for (const seat of seats.all())
    if (!isInPlay(seat) && seat.seenAt < Date.now() - KEPT_MS) seats.set(seat.code, null);
}

/** Gives up every seat, as a device must once it is dropped, and remembers which they were. */
export function loseSeats(): void {
  const codes = seats.ids();
  for (const code of codes) seats.set(code, null);
  browserState.lostSeats.set([...new Set([...browserState.lostSeats.get(), ...codes])]);
}

/** Whether this device had a seat in a game until it was dropped. */
export const isSeatLost = (code: string): boolean => browserState.lostSeats.get().includes(code);
