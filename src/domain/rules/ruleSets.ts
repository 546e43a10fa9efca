import type { Rules } from '../types.js';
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

/** More named rules: the boxed game's, Salvo, and the German schoolroom's. */
export const VARIANTS: Readonly<Record<'boxed' | 'salvo' | 'german', Rules>> = Object.freeze({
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
