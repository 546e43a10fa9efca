import type { Rules } from '../types.js';
import { parseSquares } from '../grid/notation.js';
import { defineRules, sameRules, type RulesInput } from './rules.js';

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

/** The prices at which the three weapons are worth about the same. */
export const WEAPON_PRICES = { sonar: 2, torpedo: 3, barrage: 5 } as const;

/** More named rules: the boxed game's, Salvo, the German schoolroom's, and two with weapons. */
export const VARIANTS: Readonly<Record<'boxed' | 'salvo' | 'german' | 'arsenal' | 'archipelago', Rules>> =
  Object.freeze({
    boxed: defineRules({
      rows: 10,
      cols: 10,
      fleet: [
        5,
        4,
        { length: 3, name: 'Destroyer' },
        { length: 3, name: 'Submarine' },
        { length: 2, name: 'Patrol Boat' },
      ],
      hitsNameShip: true,
    }),
    salvo: defineRules({ ...RULES.classic, hitsNameShip: true, shotsPerTurn: 'afloat', volleys: true }),
    german: defineRules({ ...RULES.russian, fleet: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2] }),
    arsenal: defineRules({ ...RULES.classic, weapons: WEAPON_PRICES }),
    archipelago: defineRules({
      ...RULES.classic,
      weapons: WEAPON_PRICES,
      islands: parseSquares('C2 B3 C3 H3 H4 I4 F6 D8 E8 D9 J9'),
    }),
  });

/** A name in `RULES` or in `VARIANTS`. */
export type RulesName = RuleSetName | keyof typeof VARIANTS;

/** `RULES`, then `VARIANTS`. */
export const NAMED_RULES: Readonly<Record<RulesName, Rules>> = { ...RULES, ...VARIANTS };

/** The keys of `NAMED_RULES`. */
export const RULES_NAMES = Object.keys(NAMED_RULES) as RulesName[];

/** The name of these rules, unless they are custom. */
export function nameOfRules(rules: Rules): RulesName | undefined {
  return RULES_NAMES.find((name) => sameRules(NAMED_RULES[name], rules));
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
  return [old, ...Object.values(NAMED_RULES)].find((other) => nameOfRules(other) && matches(other)) ?? rules;
}
