import type { ReactElement, ReactNode } from 'react';
import { t } from '../../languages/current.js';
import { LinkButton } from '../controls/controls.js';
import { useCompact } from '../controls/media.js';
import { EndingCard } from '../games/ending/EndingCard.js';
import { Landfall } from './Landfall.js';
import type { Mission } from './mission.js';
import { missionAfter, seaOf } from './missions.js';
import { standingOf, useStandings } from './progress.js';
import { SetSail } from './SetSail.js';
import { sayStars, StarRow } from './StarRow.js';
import type { Award } from './stars.js';
import { setSail } from './tries.js';

type MissionEndingProps = {
  mission: Mission;
  /** What this try earned. */
  award: Award;
  headline: readonly [word: string, rest: string];
  isMain?: boolean;
  /** More to say, and more buttons. */
  children: ReactNode;
  more?: ReactNode;
};

/** The end of a try at a mission: its stars, and the way on. */
export function MissionEnding({
  mission,
  award,
  headline,
  isMain,
  children,
  more,
}: MissionEndingProps): ReactElement {
  useStandings();
  const compact = useCompact();
  const [next, sea] = [missionAfter(mission), seaOf(mission)];
  const isPassed = award.isPassed || standingOf(mission).isPassed;
  return (
    <EndingCard
      won={award.stars > 0}
      word={headline[0]}
      rest={headline[1]}
      isMain={isMain}
      badge={
        <div role="img" aria-label={sayStars(award.stars, 3)}>
          <StarRow earned={award.stars} size={compact ? 32 : 36} isAwarding />
        </div>
      }
      buttons={
        <>
          {isPassed && (
            <LinkButton $primary href={next ? `/voyage/${next.id}` : '/voyage'}>
              {next ? t('Next: {mission} // a mission’s title', { mission: next.title }) : t('See the map')}
            </LinkButton>
          )}
          <SetSail primary={!isPassed} replace begin={() => setSail(mission)}>
            {t('Again // play a mission again')}
          </SetSail>
          {more}
        </>
      }
    >
      {children}
      {award.stars > 0 && mission === sea.missions.at(-1) && <Landfall sea={sea} />}
    </EndingCard>
  );
}
