import {
  defineRules,
  formatCoord,
  parseCoord,
  RULES,
  type Coord,
  type Placement,
  type Rules,
  type RuleSetName,
} from 'battleships';
import * as v from 'valibot';
import { nameOfRules } from '../../../domain/internal.js';
import type { Names } from '../../model/game.js';

/** A count, a seed or a time. */
export const wholeNumber: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Stored rules: the name of a rule set, or custom rules in full. */
export const rulesField: v.GenericSchema<unknown, Rules> = v.pipe(
  v.union([
    v.picklist(Object.keys(RULES) as RuleSetName[]),
    v.object({
      rows: v.number(),
      cols: v.number(),
      fleet: v.array(v.object({ length: v.number(), name: v.string() })),
      shipsMayTouch: v.boolean(),
      turns: v.picklist(['alternate', 'again-on-hit']),
      hitsNameShip: v.optional(v.boolean()),
      shotsPerTurn: v.optional(v.union([v.number(), v.literal('afloat')])),
      volleys: v.optional(v.boolean()),
    }),
  ]),
  v.transform((stored) => (typeof stored === 'string' ? RULES[stored] : defineRules(stored))),
);

/** Rules as `rulesField` reads them. */
export function formatRules(rules: Rules): string | Rules {
  const name = nameOfRules(rules);
  // Version 1 has no name for a variant, but can say some of them in full.
  return name && name in RULES ? name : rules;
}

/** The oldest format version that can say these rules. */
export function versionOfRules({ hitsNameShip, shotsPerTurn, volleys }: Rules): 1 | 2 {
  return hitsNameShip || shotsPerTurn || volleys ? 2 : 1;
}

/** Two people's names. */
export const namesField: v.GenericSchema<unknown, Names> = v.tuple([v.string(), v.string()]);

/** Squares as text: "C7 D7". */
export function formatSquares(squares: readonly Coord[]): string {
  return squares.map(formatCoord).join(' ');
}

/** Reads `formatSquares`. */
export function parseSquares(text: string): Coord[] {
  return text ? text.split(' ').map(parseCoord) : [];
}

/** A fleet in the rules' order, as each ship's first square and direction: "B2h I4v". */
export function formatFleet(fleet: readonly Placement[]): string {
  return fleet.map(({ at, direction }) => formatCoord(at) + direction[0]).join(' ');
}

/** Reads `formatFleet`. Whether the layout is legal is for a `Gameboard` to say. */
export function parseFleet(text: string, rules: Rules): Placement[] {
  const places = v.parse(
    v.pipe(v.array(v.pipe(v.string(), v.regex(/[hv]$/))), v.length(rules.fleet.length)),
    text.split(' '),
  );
  return rules.fleet.map((ship, i) => ({
    ...ship,
    at: parseCoord(places[i]!.slice(0, -1)),
    direction: places[i]!.endsWith('h') ? 'horizontal' : 'vertical',
  }));
}
