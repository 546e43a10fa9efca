import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Caption, Stack } from '../../ui/controls.js';
import { Briefing } from './Briefing.js';
import { starsIn } from './course.js';
import { SeaChart } from './map/SeaChart.js';
import type { Sea } from './mission.js';
import { MISSIONS, SEAS } from './missions.js';
import { sayStars } from './StarRow.js';

const pin = keyframes`
  from { opacity: 0; transform: translateY(-30%) scale(1.6); }
`;

const Trophy = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  align-items: center;
  gap: 6px 12px;
  text-align: center;

  /* The chart keeps its daylight colours on a victory's navy. */
  & > svg {
    --ink: #14293d;
    --card: #fbf7ec;
    --hit: #c2371f;
    --water: #d9e7e4;
    --land: #e3cf9a;
  }

  b {
    grid-column: 1 / -1;
    color: var(--brass);
    font: 600 20px/1.15 var(--serif);
  }

  [data-sailed] {
    stroke-width: 14;
    animation-duration: 2400ms;
  }
`;

const Medals = styled.div`
  display: flex;
  justify-content: center;

  svg {
    min-width: 0;
  }

  svg:last-child {
    animation: ${pin} 700ms 1600ms ease-out backwards;
  }
`;

const RIBBONS = ['#1f6f78', '#3d5fa8', '#c2371f'];

function Medal({ ribbon }: { ribbon: string }): ReactElement {
  return (
    <svg viewBox="0 0 44 68" width={44} aria-hidden="true" stroke="#6b4a0c" strokeLinecap="round">
      <path d="M9 1h26v20L22 32 9 21z" fill={ribbon} />
      <path d="M22 2v27" stroke="#fbf7ec" strokeWidth={5} strokeLinecap="butt" />
      <circle cx={22} cy={47} r={19} fill="#e0b658" />
      <circle cx={22} cy={47} r={15.5} fill="none" strokeDasharray="0 3" strokeWidth={1.5} />
      <path d="M22 40v18m-5-14h10m-14 7q2 7 9 7t9-7M22 40a2.2 2.2 0 1 0-.1 0" fill="none" strokeWidth={2} />
    </svg>
  );
}

/** The end of a sea: its course, a medal for each sea so far, and the last opponent's farewell. */
export function Landfall({ sea }: { sea: Sea }): ReactElement {
  const missions = sea === SEAS.at(-1) ? MISSIONS : sea.missions;
  return (
    <Stack $gap={8}>
      <Trophy>
        <b>{t(sea.honour)}</b>
        <SeaChart sea={sea.id} legs={sea.missions.length} />
        <Stack $gap={2}>
          <Medals>
            {RIBBONS.slice(0, SEAS.indexOf(sea) + 1).map((ribbon) => (
              <Medal key={ribbon} ribbon={ribbon} />
            ))}
          </Medals>
          <Caption>{sayStars(starsIn(missions), 3 * missions.length)}</Caption>
        </Stack>
      </Trophy>
      <Briefing speaker={sea.missions.at(-1)!.speaker} words={sea.farewell} />
    </Stack>
  );
}
