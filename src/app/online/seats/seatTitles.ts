// A seat keeps the title of its rules in English, so that its card can be shown in any language.
import type { Rules } from 'battleships';
import { nameOfRules } from '../../../domain/rules/ruleSets.js';
import { t } from '../../../languages/current.js';
import { ENGLISH } from '../../../languages/Language.js';
import { RULES_TITLES } from '../../../ui/titles.js';

/** The title that a seat keeps. */
export function storedTitle(rules: Rules): string {
  const name = nameOfRules(rules);
  return name ? ENGLISH.say(RULES_TITLES[name]) : `Custom ${rules.rows}×${rules.cols}`;
}

/** A title that a seat has kept, in the player's language. */
export function shownTitle(stored: string): string {
  const size = /\d+×\d+/.exec(stored)?.[0];
  if (size) return t('Custom {size} // a set of rules', { size });
  const title = Object.values(RULES_TITLES).find((each) => ENGLISH.say(each) === stored);
  return title ? t(title) : stored;
}
