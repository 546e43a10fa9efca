import { nameOfRules, type RulesName } from '../domain/rules/ruleSets.js';
import { phrase, type Phrase } from '../domain/support/phrase.js';
import type { Rules } from '../domain/types.js';
import { t } from '../languages/current.js';

/** What each named set of rules is called. */
export const RULES_TITLES: Readonly<Record<RulesName, Phrase>> = {
  classic: phrase('Classic // a set of rules'),
  arsenal: phrase('Arsenal // a set of rules: with weapons'),
  boxed: phrase('Boxed // a set of rules: those of the plastic game'),
  salvo: phrase('Salvo // a set of rules'),
  russian: phrase('Russian // a set of rules'),
  archipelago: phrase('Archipelago // a set of rules: with weapons, among islands'),
  german: phrase('German // a set of rules'),
  mediterranean: phrase('Quick 5×5 // a set of rules: a quick game'),
  atlantic: phrase('Atlantic // a set of rules'),
  pacific: phrase('Pacific // a set of rules'),
  solo: phrase('Solo // a set of rules'),
};

/** "Classic", or "Custom 8×12". */
export function rulesTitle(rules: Rules): string {
  const name = nameOfRules(rules);
  return name
    ? t(RULES_TITLES[name])
    : t('Custom {size} // a set of rules', { size: `${rules.rows}×${rules.cols}` });
}
