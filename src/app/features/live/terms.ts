import { sentences, t } from '../../../languages/current.js';
import type { Invitation } from '../../../live/replies.js';
import type { Person } from '../../../live/fields.js';
import type { Character } from '../characters/Conversation.js';
import { AVATAR_IDS } from '../../model/cast.js';
import { describeRules } from '../../../widgets/words.js';
import { rulesTitle } from '../../../widgets/titles.js';

/** A game's rules and pace, in a few sentences. */
export function describeTerms({ rules, pace }: Pick<Invitation, 'rules' | 'pace'>): string {
  return sentences(
    t('{title} rules: {description}', { title: rulesTitle(rules), description: describeRules(rules) }),
    pace
      ? t('{count, plural, one {# second} other {# seconds}} a turn.', { count: pace })
      : t('No clock, but a turn that is left for seven days can be claimed.'),
  );
}

/** A person as a character. A face that this build does not have is drawn as the first. */
export function characterFor({ name, avatar, computer }: Person): Character {
  return { name, face: computer ?? AVATAR_IDS.find((id) => id === avatar) ?? AVATAR_IDS[0] };
}
