import * as v from 'valibot';
import type { RulesInput } from '../domain/rules/rules.js';
import { phrase } from '../domain/support/phrase.js';
import { badInput } from '../languages/errors.js';

/** The most characters in a person's name. */
export const MAX_NAME = 24;

/** The most characters in a tournament's title. */
export const MAX_TITLE = 60;

/** Read-only at every depth. */
export type Frozen<T> = T extends object ? { readonly [Key in keyof T]: Frozen<T[Key]> } : T;

/** A whole number from 0. */
export const count: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The code of a game, or of a link between devices, as it came. */
export const code: v.GenericSchema<string> = v.pipe(v.string(), v.maxLength(200));
/** 128 random bits. */
export const secret: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
/** The public id of a player, or of one of their devices. */
export const playerId: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));
/** Whether a value has the form of one. */
export const isPlayerId = (given: unknown): given is string => v.is(playerId, given);

/** Anything but spaces, accents, and the fillers and blanks that Unicode counts as letters or symbols. */
const VISIBLE = /[^\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/u;

/** Control and direction marks could make a text, or the words round it, read as something else. */
const text = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.trim(),
    v.regex(VISIBLE),
    v.maxCodePoints(most),
    v.regex(/^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$/u),
  );

/** A person's name. */
export const name: v.GenericSchema<string> = text(MAX_NAME);
/** A tournament's title. */
export const title: v.GenericSchema<string> = text(MAX_TITLE);
/** The computer's opponents that can enter a tournament, weakest first. */
export const COMPUTERS = ['cadet', 'ensign', 'lieutenant', 'captain', 'admiral'] as const;
/** One of those. */
export type Computer = (typeof COMPUTERS)[number];
/** A player as others see them. */
export type Person = {
  readonly name: string;
  readonly avatar: string;
  /** Which opponent it is, if the server plays it. */
  readonly computer?: Computer;
  /** Whether somebody's program plays it. */
  readonly isBot?: true;
};
/** Checks one. It drops `computer`, which only the server sets. */
export const person: v.GenericSchema<Person> = v.object({
  name,
  avatar: v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/)),
  isBot: v.optional(v.literal(true)),
});
/** `defineRules` checks them. */
export const rules: v.GenericSchema<RulesInput> = v.custom<RulesInput>((given) => typeof given === 'object');

/** Checks a message from a browser. A refusal names the field, and never repeats its value, which may be a secret. */
export function parseMessage<T>(schema: v.GenericSchema<unknown, T>, message: unknown): T {
  const parsed = v.safeParse(schema, message);
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0]) ?? 'message';
  if (field === 'title')
    badInput(
      phrase(
        'A title needs 1 to {max, plural, one {# ordinary, visible character} other {# ordinary, visible characters}}.',
        { max: MAX_TITLE },
      ),
    );
  return badInput(
    /^(person\.)?name$/.test(field)
      ? phrase(
          'A name needs 1 to {max, plural, one {# ordinary, visible character} other {# ordinary, visible characters}}.',
          { max: MAX_NAME },
        )
      : phrase('The {field} is not valid. // field: a key in a request to the server', { field }),
  );
}
