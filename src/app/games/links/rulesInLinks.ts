import { defineRules, type Rules } from 'battleships';
import { allCoords, isLand } from '../../../domain/grid/coords.js';
import { defaultShipName, sameRules } from '../../../domain/rules/rules.js';
import { NAMED_RULES, type RulesName } from '../../../domain/rules/ruleSets.js';
import { STARTING_CHARGES } from '../../../domain/rules/weapons.js';
import { badInput } from '../../../domain/support/errors.js';
import { phrase } from '../../../domain/support/phrase.js';
import type { FleetShip } from '../../../domain/types.js';
import {
  oneOf,
  readList,
  readText,
  writeList,
  writeText,
  type Read,
  type Write,
} from '../../../text/linkCode.js';
import { parseJson } from '../../support/parseJson.js';

/** A link stores an index into this list, so add only at its end. Rules that are not listed are written in full. */
export const LINKED_RULES: readonly RulesName[] = [
  'classic',
  'mediterranean',
  'atlantic',
  'pacific',
  'russian',
  'solo',
  'arsenal',
  'archipelago',
];
/** Written in place of an index, when the rules follow in full. */
const IN_FULL = 15;
/** Written in place of a number of shots, for `shotsPerTurn: 'afloat'`. */
const AFLOAT = 1023;
const MOST_PRICE = 7;
const MOST_OTHER_KEYS = 1023;

const positionOf = (rules: Rules): number =>
  LINKED_RULES.findIndex((name) => sameRules(NAMED_RULES[name], rules));
const hasOwnName = ({ name, length }: FleetShip): boolean => name !== defaultShipName(length);

/** The keys that have no bits of their own. They go as JSON, so a new rule reaches links by itself. */
function otherKeysOf(rules: Rules): string {
  const { rows, cols, fleet, shipsMayTouch, turns, hitsNameShip, shotsPerTurn, volleys, ...later } = rules;
  const { islands, weapons, charges, ...others } = later;
  return Object.keys(others).length > 0 ? JSON.stringify(others) : '';
}

/**
 * The earliest version of links that could hold these rules. A game's id is made from its code in that version, so
 * a new version of links changes no id.
 */
export function firstVersionFor(rules: Rules): number {
  if (rules.islands || rules.weapons) return 4;
  if (otherKeysOf(rules)) return 3;
  const hasNames = positionOf(rules) < 0 && rules.fleet.some(hasOwnName);
  return hasNames || rules.hitsNameShip || rules.shotsPerTurn || rules.volleys ? 2 : 1;
}

/** Land takes one bit for each square of the grid, however much of it there is. A weapon not in play has the price 0. */
function writeIslandsAndWeapons(write: Write, rules: Rules): void {
  const { islands, weapons, charges = STARTING_CHARGES } = rules;
  write(Number(!!islands), 1);
  if (islands) for (const at of allCoords(rules)) write(Number(isLand(at, rules)), 1);
  write(Number(!!weapons), 1);
  if (!weapons) return;
  for (const price of [weapons.sonar, weapons.torpedo, weapons.barrage]) write(price ?? 0, MOST_PRICE);
  write(charges, MOST_PRICE);
}

function withIslandsAndWeapons(read: Read, rules: Rules): Rules {
  const islands = read(1) ? allCoords(rules).filter(() => read(1)) : undefined;
  if (!read(1)) return defineRules({ ...rules, islands });
  const price = (): number | undefined => read(MOST_PRICE) || undefined;
  const weapons = { sonar: price(), torpedo: price(), barrage: price() };
  return defineRules({ ...rules, islands, weapons, charges: read(MOST_PRICE) });
}

/** Writes rules into a link of this version. */
export function writeRules(write: Write, rules: Rules, version: number): void {
  const position = positionOf(rules);
  write(position < 0 ? IN_FULL : position, IN_FULL);
  if (position >= 0) return;
  write(rules.rows, 31);
  write(rules.cols, 31);
  writeList(write, rules.fleet, 63, ({ length }) => write(length, 31));
  write(Number(rules.shipsMayTouch), 1);
  write(Number(rules.turns === 'again-on-hit'), 1);
  if (version === 1) return;
  write(Number(!!rules.hitsNameShip), 1);
  write(Number(!!rules.volleys), 1);
  write(rules.shotsPerTurn === 'afloat' ? AFLOAT : (rules.shotsPerTurn ?? 0), AFLOAT);
  for (const ship of rules.fleet) {
    write(Number(hasOwnName(ship)), 1);
    if (hasOwnName(ship)) writeText(write, ship.name);
  }
  if (version > 2) writeText(write, otherKeysOf(rules), MOST_OTHER_KEYS);
  if (version > 3) writeIslandsAndWeapons(write, rules);
}

/**
 * Adds the keys that were sent as JSON. A key that `defineRules` does not know is refused, because dropping it
 * would make a different game.
 */
function withOtherKeys(rules: Rules, text: string): Rules {
  const all = text ? defineRules({ ...rules, ...Object(parseJson(text)) }) : rules;
  return otherKeysOf(all) === text
    ? all
    : badInput(phrase('This link needs a newer version of Battleships.'));
}

/** Reads `writeRules`. */
export function readRules(read: Read, version: number): Rules {
  const position = read(IN_FULL);
  if (position !== IN_FULL) return NAMED_RULES[oneOf(LINKED_RULES, position)];
  const basics = {
    rows: read(31),
    cols: read(31),
    fleet: readList(read, 63, () => read(31)),
    shipsMayTouch: read(1) === 1,
    turns: read(1) ? 'again-on-hit' : 'alternate',
  } as const;
  if (version === 1) return defineRules(basics);
  const [hitsNameShip, volleys, shots] = [read(1) === 1, read(1) === 1, read(AFLOAT)];
  const fleet = basics.fleet.map((length) => (read(1) ? { length, name: readText(read) } : length));
  const rules = defineRules({
    ...basics,
    fleet,
    hitsNameShip,
    volleys,
    shotsPerTurn: shots === AFLOAT ? 'afloat' : shots || undefined,
  });
  if (version === 2) return rules;
  const otherKeys = readText(read, MOST_OTHER_KEYS);
  return withOtherKeys(version > 3 ? withIslandsAndWeapons(read, rules) : rules, otherKeys);
}
