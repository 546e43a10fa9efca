import { BattleshipsError, checkRange, wrongArgument } from './errors.js';
import type { Rules } from './types.js';

/** The most rows, columns, or squares in one ship. */
export const MAX_SIDE = 26;
/** The most ships in a fleet. */
export const MAX_SHIPS = 50;

/** What `defineRules` takes. A ship may be a bare length. */
export type RulesInput = {
  readonly rows: number;
  readonly cols: number;
  readonly fleet: readonly (number | { readonly length: number; readonly name?: string })[];
  /** True unless said. */
  readonly shipsMayTouch?: boolean;
  /** 'alternate' unless said. */
  readonly turns?: Rules['turns'];
};

const NAMES_BY_LENGTH = ['Patrol boat', 'Destroyer', 'Cruiser', 'Battleship', 'Carrier'];

/** The name of a ship that was given none. */
export function defaultShipName(length: number): string {
  return NAMES_BY_LENGTH[length - 1] ?? 'Dreadnought';
}

function refuse(message: string): never {
  throw new BattleshipsError('invalid-rules', message);
}

function defineShip(ship: RulesInput['fleet'][number]): Rules['fleet'][number] {
  const given = typeof ship === 'object' && ship ? ship : { length: ship };
  checkRange('invalid-rules', "A ship's length", given.length, 1, MAX_SIDE);
  const { length, name = defaultShipName(length) } = given;
  if (typeof name !== 'string' || !name.trim()) refuse("A ship's name must be some text.");
  return Object.freeze({ length, name });
}

const defined = new WeakSet<RulesInput>();

/** Checks rules, fills in their defaults and freezes them. Whether the fleet fits shows when it is placed. */
export function defineRules(input: RulesInput): Rules {
  if (defined.has(input)) return input as Rules;
  if (!input) refuse('Rules are missing: pass one of RULES, or { rows, cols, fleet }.');
  if (typeof input !== 'object')
    wrongArgument('Rules must be one of RULES, or { rows, cols, fleet }', input, 'invalid-rules');
  const { rows, cols, fleet, shipsMayTouch = true, turns = 'alternate' } = input;
  checkRange('invalid-rules', 'Rows', rows, 1, MAX_SIDE);
  checkRange('invalid-rules', 'Columns', cols, 1, MAX_SIDE);
  if (!Array.isArray(fleet) || fleet.length < 1 || fleet.length > MAX_SHIPS) {
    refuse(`A fleet is a list of 1 to ${MAX_SHIPS} ships.`);
  }
  if (typeof shipsMayTouch !== 'boolean') refuse('shipsMayTouch must be true or false.');
  if (turns !== 'alternate' && turns !== 'again-on-hit')
    refuse("turns must be 'alternate' or 'again-on-hit'.");
  const rules = Object.freeze({
    rows,
    cols,
    fleet: Object.freeze(Array.from(fleet, defineShip)),
    shipsMayTouch,
    turns,
  });
  defined.add(rules);
  return rules;
}

/** The name of a rule set in `RULES`. */
export type RuleSetName = 'classic' | 'mediterranean' | 'atlantic' | 'pacific' | 'russian' | 'solo';

/** The named rule sets. */
export const RULES: Readonly<Record<RuleSetName, Rules>> = Object.freeze({
  classic: defineRules({ rows: 10, cols: 10, fleet: [5, 4, 3, { length: 3, name: 'Submarine' }, 2] }),
  mediterranean: defineRules({ rows: 5, cols: 5, fleet: [3, 2, 2, 1] }),
  atlantic: defineRules({ rows: 7, cols: 7, fleet: [5, 3, 2, 1, 1] }),
  pacific: defineRules({ rows: 10, cols: 10, fleet: [5, 4, 3, 3, 2, 2, 1, 1, 1] }),
  russian: defineRules({
    rows: 10,
    cols: 10,
    fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
    shipsMayTouch: false,
    turns: 'again-on-hit',
  }),
  solo: defineRules({ rows: 10, cols: 10, fleet: [5, 4, 3, 2, 2] }),
});

/** The keys of `RULES`. */
export const RULE_SET_NAMES = Object.keys(RULES) as RuleSetName[];

/** Whether two rules describe the same game. */
export function sameRules(a: Rules, b: Rules): boolean {
  return (
    a.rows === b.rows &&
    a.cols === b.cols &&
    a.shipsMayTouch === b.shipsMayTouch &&
    a.turns === b.turns &&
    a.fleet.length === b.fleet.length &&
    a.fleet.every((ship, i) => ship.length === b.fleet[i]!.length && ship.name === b.fleet[i]!.name)
  );
}

/** The name of these rules, unless they are custom. */
export function ruleSetName(rules: Rules): RuleSetName | undefined {
  return RULE_SET_NAMES.find((name) => sameRules(RULES[name], rules));
}

const lengthsOf = ({ fleet }: Rules): string => String(fleet.map((ship) => ship.length).sort());

/** Rules typed over others, with bare lengths. Ships keep their names, and a match with a named set is that set. */
export function reviseRules(
  old: Rules,
  typed: Omit<RulesInput, 'fleet'> & { fleet: readonly number[] },
): Rules {
  const fleet = typed.fleet.map((length, i) => {
    const earlier = typed.fleet.slice(0, i).filter((other) => other === length).length;
    return old.fleet.filter((ship) => ship.length === length)[earlier] ?? length;
  });
  const rules = defineRules({ ...typed, fleet });
  const matches = (named: Rules): boolean =>
    lengthsOf(named) === lengthsOf(rules) && sameRules(named, { ...rules, fleet: named.fleet });
  return Object.values(RULES).find(matches) ?? rules;
}
