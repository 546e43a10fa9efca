import { ROSTER } from '../../ai/roster.js';
import { t } from '../../languages/current.js';
import type { Mission } from './mission.js';
import { FEW_HINTS } from './stars.js';

/** What earns each of a mission's three stars. */
export function goalsOf(mission: Mission): string[] {
  if (mission.kind === 'puzzle')
    return [
      t('Solve the puzzle'),
      t('Take at most {count, plural, one {# hint} other {# hints}}', { count: FEW_HINTS }),
      t('No hint, and no wrong mark'),
    ];
  const [second, third] = mission.levels;
  return [
    mission.kind === 'battle'
      ? t('Win against {opponent}', { opponent: ROSTER[mission.speaker].mention })
      : t('Sink every ship within {count, plural, one {# turn} other {# turns}}', { count: mission.turns }),
    t('Play with {share, number, percent} skill or more', { share: second / 100 }),
    t('{share, number, percent} skill, with no hint', { share: third / 100 }),
  ];
}
