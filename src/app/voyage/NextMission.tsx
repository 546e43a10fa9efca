import { t } from '../../languages/current.js';
import { nextMission } from './course.js';
import { numberOf } from './missions.js';

/** Names the player's next mission. */
export default function NextMission(): string {
  const next = nextMission();
  return next
    ? t('Mission {number}: {title}', { number: numberOf(next), title: next.title })
    : t('The Voyage is complete');
}
