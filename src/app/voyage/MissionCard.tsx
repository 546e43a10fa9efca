import type { Waters } from '../../domain/types.js';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { rich, t } from '../../languages/current.js';
import { Islands } from '../../react/art/Islands.js';
import { Fleet } from '../../ui/battle/Fleet.js';
import { Caption, Note, Stack } from '../../ui/controls.js';
import { COMPACT, CRAMPED, LOW } from '../controls/media.js';
import { Briefing } from './Briefing.js';
import { isOpen } from './course.js';
import { goalsOf } from './goals.js';
import type { Mission } from './mission.js';
import { numberOf } from './missions.js';
import { standingOf } from './progress.js';
import { SetSail } from './SetSail.js';
import { sayStars, StarRow } from './StarRow.js';
import { setSail } from './tries.js';

const Sheet = styled.section`
  --hull-square: 15px;
  display: grid;
  grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 12px;
  padding: 18px 22px 22px;
  border: 1px solid var(--rule);
  background: var(--card);
  font-size: 15px;
  line-height: 1.3;

  h2 {
    font-size: clamp(21px, 2.3vw, 32px);
  }

  & > button {
    min-height: 52px;
    font-size: 18px;
  }

  @media ${COMPACT} {
    gap: 6px;
    padding: 8px 12px 10px;
    font-size: 14px;

    & > :first-child {
      display: flex;
      flex-flow: row-reverse wrap;
      align-items: baseline;
      justify-content: space-between;
      column-gap: 8px;
    }

    & > button {
      position: sticky;
      bottom: calc(var(--foot) + 4px);
      min-height: 46px;
    }
  }

  @media ${CRAMPED} {
    & > button {
      min-height: 42px;
    }
  }

  @media (max-width: 359px), ${LOW} {
    gap: 4px;
    padding: 5px 8px 6px;
    font-size: 13px;
    line-height: 1.2;

    h2 {
      font-size: 18px;
    }

    && q {
      font-size: 14px;
    }
  }
`;

/** A phone has no room for it, and shows the same chart one tap later. */
const Preview = styled(Stack)`
  justify-content: center;
  align-items: center;
  gap: 8px;

  &:not(:lang(en)) {
    --words: 640px;
  }

  & > svg {
    max-width: 100%;
    height: clamp(100px, 100dvh - var(--words, 590px) - var(--notice, 0px), 340px);
    overflow: visible;
  }

  @media ${COMPACT} {
    display: none;
  }
`;

const Goals = styled.ol`
  display: grid;
  gap: 3px;
  list-style: none;

  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
`;

function EmptyChart({ rows, cols, islands }: Waters): ReactElement {
  const [width, height] = [cols * 100, rows * 100];
  const across = Array.from({ length: rows }, (_, row) => `M0 ${row * 100}h${width}`);
  const down = Array.from({ length: cols }, (_, col) => `M${col * 100} 0v${height}`);
  return (
    <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={`${rows}×${cols}`}>
      <rect width={width} height={height} style={{ fill: 'var(--water)' }} />
      <path
        d={[...across, ...down].join('')}
        style={{ stroke: 'var(--rule)' }}
        vectorEffect="non-scaling-stroke"
      />
      {islands && <Islands rows={rows} cols={cols} islands={islands} />}
      <rect
        width={width}
        height={height}
        style={{ fill: 'none', stroke: 'var(--ink)', strokeWidth: 2 }}
        vectorEffect="non-scaling-stroke"
      />
    </svg>
  );
}

const bold = (text: ReactNode): ReactElement => <b>{text}</b>;

/** A mission's briefing, chart and goals. If the player chose it, it takes the focus. */
export function MissionCard({ mission, isChosen }: { mission: Mission; isChosen: boolean }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (isChosen && heading.current!.focus({ preventScroll: true })), [isChosen]);
  const { stars } = standingOf(mission);
  const number = numberOf(mission);
  return (
    <Sheet>
      <div>
        <Caption>{t('Mission {number}', { number })}</Caption>
        <h2 ref={heading} tabIndex={-1}>
          {t(mission.title)}
        </h2>
      </div>
      <Briefing speaker={mission.speaker} words={mission.briefing} />
      <Preview>
        {mission.kind === 'puzzle' ? (
          <EmptyChart rows={mission.side} cols={mission.side} />
        ) : (
          <>
            <EmptyChart {...mission.rules} />
            <Fleet label={t('Enemy ships')} fleet={mission.rules.fleet} afloat={mission.rules.fleet} />
          </>
        )}
      </Preview>
      <p>
        {rich('<b>New:</b> {news} // what a mission brings in, as a sentence', {
          b: bold,
          news: t(mission.news),
        })}
      </p>
      <Goals aria-label={sayStars(stars, 3)}>
        {goalsOf(mission).map((goal, i) => (
          <li key={goal}>
            <span role="img" aria-label={sayStars(i + 1, 3)} style={{ display: 'flex' }}>
              <StarRow earned={Number(i < stars)} of={1} size={20} />
            </span>
            {goal}
          </li>
        ))}
      </Goals>
      {isOpen(mission) ? (
        <SetSail primary begin={() => setSail(mission)}>
          {t('Set sail')}
        </SetSail>
      ) : (
        <Note>{t('Pass mission {number} to open this one.', { number: number - 1 })}</Note>
      )}
    </Sheet>
  );
}
