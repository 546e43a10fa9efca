import { defineRules, type Rules, type RulesInput } from 'battleships';
import * as v from 'valibot';
import { NAMED_RULES, nameOfRules, type RulesName } from '../../domain/rules/ruleSets.js';

/** A count, a seed or a time. */
export const wholeNumber: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Stored rules: the name of a rule set, or custom rules in full. `defineRules` is their only check. */
export const rulesField: v.GenericSchema<unknown, Rules> = v.pipe(
  v.unknown(),
  v.transform((stored) =>
    defineRules(typeof stored === 'string' ? NAMED_RULES[stored as RulesName] : (stored as RulesInput)),
  ),
);

/** A value with its rules as `rulesField` reads them. */
export function withRulesNamed(value: { rules: Rules }): object {
  return { ...value, rules: nameOfRules(value.rules) ?? value.rules };
}
