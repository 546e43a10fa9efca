import { nameOfRules, type RulesName } from '../domain/rules/ruleSets.js';
import { phrase, type Phrase } from '../domain/support/phrase.js';
import type { Rules } from '../domain/types.js';
import { t } from '../languages/current.js';

/** What each named set of rules is called. */
export const RULES_TITLES: Readonly<Record<RulesName, Phrase>> = {
  classic: phrase('Classic // a set of rules'),
  boxed: phrase('Boxed // a set of rules: those of the plastic game'),
  salvo: phrase('Salvo // a set of rules'),
  russian: phrase('Russian // a set of rules'),
  german: phrase('German // a set of rules'),
  mediterranean: phrase('Mediterranean // a set of rules'),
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

/** What an opponent is called: bare, at the start of a sentence, and inside one. */
export type Titles = { readonly rank: Phrase; readonly title: Phrase; readonly mention: Phrase };

/** What each of the computer's characters is called. */
export const OPPONENT_TITLES = {
  cadet: {
    rank: phrase('Cadet'),
    title: phrase('The Cadet'),
    mention: phrase('the Cadet // inside a sentence'),
  },
  ensign: {
    rank: phrase('Ensign'),
    title: phrase('The Ensign'),
    mention: phrase('the Ensign // inside a sentence'),
  },
  lieutenant: {
    rank: phrase('Lieutenant'),
    title: phrase('The Lieutenant'),
    mention: phrase('the Lieutenant // inside a sentence'),
  },
  captain: {
    rank: phrase('Captain'),
    title: phrase('The Captain'),
    mention: phrase('the Captain // inside a sentence'),
  },
  admiral: {
    rank: phrase('Admiral'),
    title: phrase('The Admiral'),
    mention: phrase('the Admiral // inside a sentence'),
  },
  corsair: {
    rank: phrase('Corsair'),
    title: phrase('The Corsair'),
    mention: phrase('the Corsair // inside a sentence'),
  },
} as const satisfies Record<string, Titles>;
