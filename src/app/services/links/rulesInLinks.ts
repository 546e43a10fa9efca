import { defineRules, RULES, type Rules, type RuleSetName } from 'battleships';
import { defaultShipName, sameRules, type FleetShip } from '../../../domain/internal.js';
import { versionOfRules } from '../storage/fields.js';
import { oneOf, readList, readText, writeList, writeText, type Read, type Write } from './code.js';

/** Links hold positions in this list: add only at its end. Any other rules are written in full. */
export const LINKED_RULES: readonly RuleSetName[] = [
  'classic',
  'mediterranean',
  'atlantic',
  'pacific',
  'russian',
  'solo',
];
const IN_FULL = 15;
const AFLOAT = 1023;

const positionOf = (rules: Rules): number => LINKED_RULES.findIndex((name) => sameRules(RULES[name], rules));
const hasOwnName = ({ name, length }: FleetShip): boolean => name !== defaultShipName(length);

/** The oldest version of link that can say these rules, ships' names and all. */
export function linkVersionOf(rules: Rules): number {
  return positionOf(rules) < 0 && rules.fleet.some(hasOwnName) ? 2 : versionOfRules(rules);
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
}

/** Reads `writeRules`. */
export function readRules(read: Read, version: number): Rules {
  const position = read(IN_FULL);
  if (position !== IN_FULL) return RULES[oneOf(LINKED_RULES, position)];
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
  return defineRules({
    ...basics,
    fleet,
    hitsNameShip,
    volleys,
    shotsPerTurn: shots === AFLOAT ? 'afloat' : shots || undefined,
  });
}
