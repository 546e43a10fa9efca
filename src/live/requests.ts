import * as v from 'valibot';
import { HEADINGS, WEAPONS } from '../domain/rules/weapons.js';
import { code, count, parseMessage, person, playerId, rules, secret, type Frozen } from './fields.js';
import { tournamentRequest, type TOURNAMENT_PACES, type TournamentRequest } from './tournaments/requests.js';

/** The seconds that a turn may take. */
export const PACES = [null, 30, 60] as const;
/** All that the players can say to each other. */
export const CHAT_LINES = [
  'Good luck',
  'Nice shot',
  'That was close',
  'Oops',
  'Well played',
  'Thank you',
] as const;

const square = v.object({ row: count, col: count });
/** A key that the schema does not name is dropped, which would turn a weapon into a plain shot. */
const target = v.object({ ...square.entries, weapon: v.optional(v.never()) });
const move = v.object({
  ...square.entries,
  weapon: v.optional(v.picklist(WEAPONS)),
  heading: v.optional(v.picklist(HEADINGS)),
});
const ships = v.array(
  v.object({
    length: count,
    at: square,
    direction: v.picklist(['horizontal', 'vertical']),
    name: v.optional(v.string()),
  }),
);

const schema = v.variant('type', [
  // A program's first request. With `isNew`, its token becomes a player.
  v.object({ type: v.literal('greet'), isNew: v.boolean() }),
  v.object({
    type: v.literal('create'),
    person,
    rules,
    pace: v.nullable(v.picklist([30, 60])),
    to: v.optional(playerId),
  }),
  v.object({ type: v.literal('look'), code }),
  v.object({ type: v.literal('join'), code, person }),
  v.object({ type: v.literal('seek'), person }),
  v.object({
    type: v.literal('watch'),
    code,
    secret: v.optional(secret),
    isHidden: v.optional(v.boolean()),
    known: v.optional(v.object({ round: count, moves: count })),
  }),
  v.object({ type: v.literal('say'), code, phrase: v.picklist(CHAT_LINES) }),
  // `share` asks for the code by which a game can be watched, and `spectate` takes that code.
  // If the game's number is still the `known` one, the game is not sent again.
  v.object({ type: v.literal('share'), code }),
  v.object({ type: v.literal('spectate'), code, known: v.optional(count) }),
  // Both sides may make these at once, so they name the round and not the state.
  v.object({ type: v.literal('ready'), code, round: count, ships }),
  // The layout on show, which the server readies if a tournament's time to arrange runs out.
  v.object({ type: v.literal('arrange'), code, round: count, ships }),
  v.object({ type: v.picklist(['resign', 'call-off']), code, round: count }),
  v.object({ type: v.literal('rematch'), code, round: count, wanted: v.boolean() }),
  v.object({ type: v.literal('fire'), code, state: count, squares: v.array(target) }),
  v.object({ type: v.literal('use'), code, state: count, move }),
  v.object({ type: v.literal('claim'), code, state: count }),
]);

/** What a browser can ask about a game. */
export type GameRequest = Exclude<LiveRequest, { type: 'greet' | 'tournament' }>;
/** What a browser can ask of the server. */
export type LiveRequest = Frozen<v.InferOutput<typeof schema>> | TournamentRequest;
/** One of the fixed lines that a player can send to the other. */
export type ChatLine = (typeof CHAT_LINES)[number];
/** The seconds for a turn, or null with no clock. */
export type Pace = (typeof PACES)[number] | (typeof TOURNAMENT_PACES)[number];

/** Checks a message that came by the socket. */
export const parseRequest = (message: unknown): LiveRequest =>
  Object(message).type === 'tournament'
    ? parseMessage(tournamentRequest, message)
    : parseMessage(schema, message);
