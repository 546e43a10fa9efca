import { sentences, t } from '../../languages/current.js';
import type { Person } from '../../live/fields.js';
import type { Invitation } from '../../live/replies.js';
import { rulesTitle } from '../../ui/titles.js';
import { describeRules } from '../../ui/words.js';
import { BOT_FACE } from '../games/characters/botFace.js';
import { AVATAR_IDS, type AvatarId } from '../games/characters/cast.js';
import type { Character } from '../games/characters/Conversation.js';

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
export function characterFor({ name, avatar, computer, isBot }: Person): Character {
  if (isBot) return { name, face: BOT_FACE };
  return { name, face: computer ?? AVATAR_IDS.find((id) => id === avatar) ?? AVATAR_IDS[0] };
}

/** An opponent as a character. Most people keep the default face, so one who has the player's is given another. */
export function opponentFor(enemy: Person, ownFace: AvatarId): Character {
  const { name, face } = characterFor(enemy);
  return { name, face: face === ownFace ? AVATAR_IDS.find((id) => id !== ownFace)! : face };
}
