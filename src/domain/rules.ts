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
  readonly hitsNameShip?: boolean;
  readonly shotsPerTurn?: Rules['shotsPerTurn'];
  readonly volleys?: boolean;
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

/** The keys that are absent where they do not apply. */
function defineOptional({ hitsNameShip, shotsPerTurn, volleys, turns }: RulesInput): Partial<Rules> {
  for (const [name, value] of Object.entries({ hitsNameShip, volleys }))
    if (value !== undefined && typeof value !== 'boolean') refuse(`${name} must be true or false.`);
  if (shotsPerTurn !== undefined) {
    if (shotsPerTurn !== 'afloat')
      checkRange('invalid-rules', "Shots a turn, unless 'afloat',", shotsPerTurn, 1, MAX_SIDE ** 2);
    if (turns === 'again-on-hit')
      refuse('Several shots a turn cannot be combined with another shot after a hit.');
  }
  return {
    ...(hitsNameShip && { hitsNameShip }),
    ...(shotsPerTurn && { shotsPerTurn }),
    ...(volleys && { volleys }),
  };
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
    ...defineOptional(input),
  });
  defined.add(rules);
  return rules;
}

/** Whether two rules describe the same game. */
export function sameRules(a: Rules, b: Rules): boolean {
  return (
    a.rows === b.rows &&
    a.cols === b.cols &&
    a.shipsMayTouch === b.shipsMayTouch &&
    a.turns === b.turns &&
    a.hitsNameShip === b.hitsNameShip &&
    a.shotsPerTurn === b.shotsPerTurn &&
    a.volleys === b.volleys &&
    a.fleet.length === b.fleet.length &&
    a.fleet.every((ship, i) => ship.length === b.fleet[i]!.length && ship.name === b.fleet[i]!.name)
  );
}
