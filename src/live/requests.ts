import * as v from 'valibot';
import type { RulesInput } from '../domain/index.js';
import { badInput } from '../domain/internal.js';

/** The version of the messages. Each carries it, and the server refuses any other. */
export const PROTOCOL = 2;
/** Where the socket is, under the site's own folder. */
export const SOCKET_PATH = 'live/';
/** The most characters in a person's name. */
export const MAX_NAME = 24;
/** The seconds that a turn may take. */
export const PACES = [null, 30, 60] as const;
/** The most seats that one request may ask after. */
export const MAX_SEATS = 100;
/** All that the players can say to each other. */
export const PHRASES = [
  'Good luck',
  'Nice shot',
  'That was close',
  'Oops',
  'Well played',
  'Thank you',
] as const;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const square = v.object({ row: count, col: count });
const code = v.pipe(v.string(), v.maxLength(200));
const secret = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
/** Anything but spaces, accents, and the fillers and blanks that Unicode counts as letters or symbols. */
const VISIBLE = /[^\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;
const person = v.object({
  // Control and direction marks could make a name, or the words round it, read as something else.
  name: v.pipe(
    v.string(),
    v.trim(),
    v.regex(VISIBLE),
    v.maxCodePoints(MAX_NAME),
    v.regex(/^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$/u),
  ),
  avatar: v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/)),
});
/** `defineRules` checks them. */
const rules = v.custom<RulesInput>((given) => typeof given === 'object');
const ships = v.array(
  v.object({
    length: count,
    at: square,
    direction: v.picklist(['horizontal', 'vertical']),
    name: v.optional(v.string()),
  }),
);
const seat = { code, secret };

const schema = v.variant('type', [
  v.object({ type: v.literal('create'), secret, person, rules, pace: v.nullable(v.picklist([30, 60])) }),
  v.object({ type: v.literal('look'), code }),
  v.object({ type: v.literal('join'), ...seat, person }),
  v.object({ type: v.literal('seek'), secret, person }),
  v.object({
    type: v.literal('watch'),
    ...seat,
    known: v.optional(v.object({ round: count, shots: count })),
  }),
  v.object({ type: v.literal('glance'), ...seat }),
  v.object({ type: v.literal('check'), seats: v.pipe(v.array(v.object(seat)), v.maxLength(MAX_SEATS)) }),
  v.object({ type: v.literal('say'), ...seat, phrase: v.picklist(PHRASES) }),
  // Both sides may make these at once, so they name the round and not the state.
  v.object({ type: v.literal('ready'), ...seat, round: count, ships }),
  v.object({ type: v.picklist(['resign', 'call-off']), ...seat, round: count }),
  v.object({ type: v.literal('rematch'), ...seat, round: count, wanted: v.boolean() }),
  v.object({ type: v.literal('fire'), ...seat, state: count, squares: v.array(square) }),
  v.object({ type: v.literal('claim'), ...seat, state: count }),
]);

type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** What a browser can ask of the server. */
export type LiveRequest = Frozen<v.InferOutput<typeof schema>>;
/** A player as the other sees them. */
export type Person = Frozen<v.InferOutput<typeof person>>;
/** One of the set phrases. */
export type Phrase = (typeof PHRASES)[number];
/** The seconds for a turn, or null with no clock. */
export type Pace = (typeof PACES)[number];

/** Checks a message from a browser. A refusal names the field, and never repeats its value, which may be a secret. */
export function parseRequest(message: unknown): LiveRequest {
  const parsed = v.safeParse(schema, message);
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]) ?? 'message';
  return badInput(
    field === 'person.name'
      ? `A name needs 1 to ${MAX_NAME} ordinary, visible characters.`
      : `The ${field} is not valid.`,
  );
}
