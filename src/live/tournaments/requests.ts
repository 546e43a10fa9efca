import * as v from 'valibot';
import type { RulesInput } from '../../domain/rules/rules.js';
import {
  code,
  COMPUTERS,
  count,
  name,
  person,
  rules,
  title,
  type Computer,
  type Frozen,
  type Person,
} from '../fields.js';

/** The seconds that a turn in a tournament may take. */
export const TOURNAMENT_PACES = [10, 15, 30, 60] as const;
/** A player loses after missing this many turns in a row. */
export const MISSED_TURNS = 3;

/** Against the clock, or in rounds. */
export type Form = {
  readonly kind: 'clock' | 'rounds';
  /** In minutes, or in rounds. */ readonly length: number;
};

/** What the host chooses. */
export type Terms = {
  readonly title: string;
  readonly rules: RulesInput;
  readonly pace: (typeof TOURNAMENT_PACES)[number];
  readonly form: Form;
};

/** What can be done to a tournament. All but the first two are the host's. */
export type Act = Frozen<
  | { act: 'enter'; person: Person }
  | { act: 'sit-out'; isOut: boolean }
  // `shows` lists the entrants whose typed names the host has read, so that one which has just come in still waits.
  | { act: 'start' | 'show'; shows?: number[] }
  | { act: 'end' }
  | { act: 'doors'; isOpen: boolean }
  | { act: 'bots'; areAllowed: boolean }
  | { act: 'add-computer'; computer: Computer; name: string; standsIn: boolean }
  | { act: 'remove-computer'; position: number }
  | { act: 'rename'; entrant: number; name: string }
  | { act: 'remove' | 'restore'; entrant: number }
>;

/** What a browser can ask about tournaments. `id` is the one in the link, and `code` the six letters. */
export type TournamentRequest = { readonly type: 'tournament' } & (
  | ({ readonly act: 'create' } & Terms)
  | { readonly act: 'list' }
  | { readonly act: 'find'; readonly code: string }
  | ({ readonly id: string } & (Act | { readonly act: 'follow' } | { readonly act: 'names' }))
);

const type = v.literal('tournament');
const about = { type, id: code };
const lasting = <Kind extends string>(
  kind: Kind,
  least: number,
  most: number,
): v.GenericSchema<{ kind: Kind; length: number }> =>
  v.object({ kind: v.literal(kind), length: v.pipe(count, v.minValue(least), v.maxValue(most)) });

/** Checks one of those. */
export const tournamentRequest: v.GenericSchema<unknown, TournamentRequest> = v.variant('act', [
  v.object({
    type,
    act: v.literal('create'),
    title,
    rules,
    pace: v.picklist(TOURNAMENT_PACES),
    form: v.union([lasting('clock', 10, 90), lasting('rounds', 1, 15)]),
  }),
  v.object({ type, act: v.literal('list') }),
  v.object({ type, act: v.literal('find'), code }),
  v.object({ ...about, act: v.literal('follow') }),
  v.object({ ...about, act: v.literal('enter'), person }),
  v.object({ ...about, act: v.literal('sit-out'), isOut: v.boolean() }),
  v.object({ ...about, act: v.literal('names') }),
  v.object({ ...about, act: v.picklist(['start', 'show']), shows: v.optional(v.array(count)) }),
  v.object({ ...about, act: v.literal('end') }),
  v.object({ ...about, act: v.literal('doors'), isOpen: v.boolean() }),
  v.object({ ...about, act: v.literal('bots'), areAllowed: v.boolean() }),
  v.object({
    ...about,
    act: v.literal('add-computer'),
    computer: v.picklist(COMPUTERS),
    name,
    standsIn: v.boolean(),
  }),
  v.object({ ...about, act: v.literal('remove-computer'), position: count }),
  v.object({ ...about, act: v.literal('rename'), entrant: count, name }),
  v.object({ ...about, act: v.picklist(['remove', 'restore']), entrant: count }),
]);
