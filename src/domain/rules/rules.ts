import { coordAt, formatCoord, indexOf, isOnGrid } from '../grid/coords.js';
import {
  BattleshipsError,
  checkObject,
  checkRange,
  describeValue,
  quoted,
  wrongArgument,
} from '../support/errors.js';
import { phrase, type Phrase, type Values } from '../support/phrase.js';
import type { Rules, Weapon } from '../types.js';
import { MOST_CHARGES, STARTING_CHARGES, WEAPONS } from './weapons.js';

/** The most rows, columns, or squares in one ship. */
export const MAX_SIDE = 26;
/** The most ships in a fleet. */
export const MAX_SHIPS = 50;

/** What `defineRules` takes. A ship may be a bare length. Unless said, ships may touch and turns alternate. */
export type RulesInput = Pick<Rules, 'rows' | 'cols'> & {
  readonly fleet: readonly (number | { readonly length: number; readonly name?: string })[];
} & {
  readonly [Key in Exclude<keyof Rules, 'rows' | 'cols' | 'fleet'>]?: Rules[Key] extends true | undefined
    ? boolean
    : Rules[Key];
};

const NAMES_BY_LENGTH = ['Patrol boat', 'Destroyer', 'Cruiser', 'Battleship', 'Carrier'];

/** The name of a ship that was given none. */
export function defaultShipName(length: number): string {
  return NAMES_BY_LENGTH[length - 1] ?? 'Dreadnought';
}

function refuse(message: string | Phrase): never {
  throw new BattleshipsError('invalid-rules', message);
}

/** Refuses anything but a whole number from 1 to `max`, in words that a form can show. */
function checkUpTo(max: number, value: number, problem: (values: Values) => Phrase): void {
  if (!Number.isInteger(value) || value < 1 || value > max)
    refuse(problem({ max, given: describeValue(value) }));
}

function defineShip(ship: RulesInput['fleet'][number]): Rules['fleet'][number] {
  const given = typeof ship === 'object' && ship ? ship : { length: ship };
  checkUpTo(MAX_SIDE, given.length, (values) =>
    phrase("A ship's length must be a whole number from 1 to {max}, not {given}.", values),
  );
  const { length, name = defaultShipName(length) } = given;
  if (typeof name !== 'string' || !name.trim()) refuse("A ship's name must be some text.");
  return Object.freeze({ length, name });
}

/** A rule that is on or off. Off, it is left out. */
function defineSwitch(name: string, value: boolean | undefined): true | undefined {
  if (value !== undefined && typeof value !== 'boolean') refuse(`${name} must be true or false.`);
  return value || undefined;
}

function defineShotsPerTurn({ shotsPerTurn, turns }: RulesInput): Rules['shotsPerTurn'] {
  if (shotsPerTurn === undefined) return undefined;
  // A number may come from a form, so its refusal is translated and does not mention 'afloat'.
  if (typeof shotsPerTurn === 'number')
    checkUpTo(MAX_SIDE ** 2, shotsPerTurn, (values) =>
      phrase('Shots a turn must be a whole number from 1 to {max}, not {given}.', values),
    );
  else if (shotsPerTurn !== 'afloat')
    checkRange('invalid-rules', "Shots a turn, unless 'afloat',", shotsPerTurn, 1, MAX_SIDE ** 2);
  if (turns === 'again-on-hit')
    refuse(phrase('Several shots a turn cannot be combined with another shot after a hit.'));
  return shotsPerTurn;
}

function defineIslands({ islands, rows, cols }: RulesInput): Rules['islands'] {
  if (islands === undefined) return undefined;
  if (!Array.isArray(islands)) wrongArgument('Islands must be a list of squares', islands, 'invalid-rules');
  const size = { rows, cols };
  const squares = Array.from(islands, (at) => {
    if (![at?.row, at?.col].every((part) => Number.isInteger(part) && part >= 0 && part < MAX_SIDE))
      refuse(`Each square of land must be { row, col }, with whole numbers from 0 to ${MAX_SIDE - 1}.`);
    if (!isOnGrid(at, size))
      refuse(phrase('The land on {square} is off the grid.', { square: formatCoord(at) }));
    return indexOf(at, size);
  });
  const inOrder = [...new Set(squares)].sort((a, b) => a - b);
  return inOrder.length > 0
    ? Object.freeze(inOrder.map((square) => Object.freeze(coordAt(square, size))))
    : undefined;
}

function defineWeapons({ weapons, shotsPerTurn, volleys }: RulesInput): Rules['weapons'] {
  if (weapons === undefined) return undefined;
  checkObject('Weapons', weapons, 'invalid-rules');
  const unknown = Object.keys(weapons).find((name) => !WEAPONS.includes(name as Weapon));
  if (unknown !== undefined)
    refuse(`There is no weapon called ${quoted(unknown)}: choose from ${WEAPONS.join(', ')}.`);
  const inPlay = WEAPONS.filter((name) => weapons[name] !== undefined);
  if (inPlay.length === 0) return undefined;
  for (const name of inPlay)
    checkUpTo(MOST_CHARGES, weapons[name]!, (values) =>
      phrase('A weapon’s price must be a whole number from 1 to {max}, not {given}.', values),
    );
  if (volleys || (shotsPerTurn ?? 1) !== 1)
    refuse(phrase('Weapons cannot be combined with several shots a turn.'));
  return Object.freeze(Object.fromEntries(inPlay.map((name) => [name, weapons[name]])));
}

function defineCharges(input: RulesInput): Rules['charges'] {
  const { charges } = input;
  if (charges === undefined) return undefined;
  if (!defineWeapons(input)) refuse('Charges need a weapon to be spent on.');
  if (!Number.isInteger(charges) || charges < 0 || charges > MOST_CHARGES)
    refuse(
      phrase('Charges at the start must be a whole number from 0 to {max}, not {given}.', {
        max: MOST_CHARGES,
        given: describeValue(charges),
      }),
    );
  return charges === STARTING_CHARGES ? undefined : charges;
}

const defined = new WeakSet<RulesInput>();

/** Checks rules, fills in their defaults and freezes them. Whether the fleet fits shows when it is placed. */
export function defineRules(input: RulesInput): Rules {
  if (defined.has(input)) return input as Rules;
  if (!input) refuse('Rules are missing: pass one of RULES, or { rows, cols, fleet }.');
  if (typeof input !== 'object')
    wrongArgument('Rules must be one of RULES, or { rows, cols, fleet }', input, 'invalid-rules');
  const { rows, cols, fleet, shipsMayTouch = true, turns = 'alternate' } = input;
  checkUpTo(MAX_SIDE, rows, (values) =>
    phrase('Rows must be a whole number from 1 to {max}, not {given}.', values),
  );
  checkUpTo(MAX_SIDE, cols, (values) =>
    phrase('Columns must be a whole number from 1 to {max}, not {given}.', values),
  );
  if (!Array.isArray(fleet) || fleet.length < 1 || fleet.length > MAX_SHIPS) {
    refuse(phrase('A fleet is a list of 1 to {max} ships.', { max: MAX_SHIPS }));
  }
  if (typeof shipsMayTouch !== 'boolean') refuse('shipsMayTouch must be true or false.');
  if (turns !== 'alternate' && turns !== 'again-on-hit')
    refuse("turns must be 'alternate' or 'again-on-hit'.");
  // Storage, links and the server all read rules through this function, so this is the one list of their keys.
  const all = {
    rows,
    cols,
    fleet: Object.freeze(Array.from(fleet, defineShip)),
    shipsMayTouch,
    turns,
    hitsNameShip: defineSwitch('hitsNameShip', input.hitsNameShip),
    shotsPerTurn: defineShotsPerTurn(input),
    volleys: defineSwitch('volleys', input.volleys),
    islands: defineIslands(input),
    weapons: defineWeapons(input),
    charges: defineCharges(input),
  } satisfies Rules & Record<keyof Rules, unknown>;
  const rules = Object.freeze(
    Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)),
  ) as Rules;
  defined.add(rules);
  return rules;
}

const texts = new WeakMap<Rules, string>();

function textOf(given: Rules): string {
  const rules = defineRules(given);
  if (!texts.has(rules)) texts.set(rules, JSON.stringify(rules));
  return texts.get(rules)!;
}

/** Whether two rules describe the same game. */
export function sameRules(a: Rules, b: Rules): boolean {
  return textOf(a) === textOf(b);
}
