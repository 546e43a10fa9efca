import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { Link } from 'wouter';
import { list } from '../../../domain/support/phrase.js';
import { t } from '../../../languages/current.js';
import { offScreen } from '../../../ui/controls.js';
import { COMPACT } from '../../controls/media.js';
import { isOpen } from '../course.js';
import type { Mission, Sea } from '../mission.js';
import { MISSIONS, numberOf, seaOf } from '../missions.js';
import { standingOf } from '../progress.js';
import { sayStars, StarRow } from '../StarRow.js';
import { MAPS } from './coasts.js';
import { HEIGHT, portsOn, WIDTH } from './drawing.js';
import { SeaChart } from './SeaChart.js';

const beckon = keyframes`
  50% { outline-offset: 8px; }
`;

const Waters = styled.div`
  position: relative;

  ol {
    list-style: none;
  }

  [data-elsewhere='true'] {
    ${offScreen}
    top: 0;
  }
`;

/** A mission's mark is placed by `left`, since a map is not mirrored for a language that runs from the right. */
const Port = styled.li`
  --size: clamp(var(--least-port, 30px), 3.5vw, 54px);
  position: absolute;

  a {
    position: absolute;
    top: calc(var(--size) / -2);
    left: calc(var(--size) / -2);
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--card);
    font: 600 calc(var(--size) * 0.46) / 1 var(--serif);
    text-decoration: none;
    forced-color-adjust: none;
    color: var(--ink);
  }

  [data-state='passed'] {
    background: var(--ink);
    color: var(--paper);
  }

  [data-state='locked'] {
    border: 1px dashed;
    color: var(--soft);
  }

  [aria-current]:not(:focus-visible) {
    outline: 3px solid var(--brass);
    outline-offset: 3px;
    animation: ${beckon} 1200ms ease-in-out 2;
  }

  svg,
  i {
    position: absolute;
    left: 50%;
    transform: translateX(-50%);
  }

  svg {
    bottom: calc(100% + 5px);
    width: calc(var(--size) * 1.25);
    height: auto;
  }

  i {
    top: calc(100% + 9px);
    width: max-content;
    max-width: 9.5em;
    padding: 0 5px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--card) 82%, transparent);
    color: var(--ink);
    font: italic clamp(12px, 1.15vw, 18px) / 1.2 var(--serif);
    text-align: center;

    @media ${COMPACT} {
      display: none;
    }
  }
`;

function stateOf(mission: Mission): 'passed' | 'open' | 'locked' {
  return standingOf(mission).isPassed ? 'passed' : isOpen(mission) ? 'open' : 'locked';
}

type MissionMapProps = { sea: Sea; current?: Mission; onShow(sea: Sea): void };

/** One sea's map. Its list has every mission, and the focus brings the sea of each into view. Tab stops only in this sea. */
export function MissionMap({ sea, current, onShow }: MissionMapProps): ReactElement {
  const ports = portsOn(MAPS[sea.id]);
  return (
    <Waters>
      <SeaChart sea={sea.id} legs={sea.missions.filter((each) => standingOf(each).isPassed).length} />
      <ol aria-label={t('Missions')}>
        {MISSIONS.map((mission) => {
          const [{ stars }, state, number] = [standingOf(mission), stateOf(mission), numberOf(mission)];
          const name = t(
            list('commas', [
              t('Mission {number}', { number }),
              mission.title,
              state === 'locked' ? t('locked // said of a mission') : sayStars(stars, 3),
            ]),
          );
          const port = ports[sea.missions.indexOf(mission)];
          return (
            <Port
              key={mission.id}
              aria-label={name}
              data-elsewhere={!port}
              style={port && { left: `${(100 * port[0]) / WIDTH}%`, top: `${(100 * port[1]) / HEIGHT}%` }}
            >
              <Link
                href={`/voyage/${mission.id}`}
                replace
                aria-label={name}
                aria-current={mission === current ? 'step' : undefined}
                tabIndex={port ? undefined : -1}
                data-state={state}
                onFocus={() => onShow(seaOf(mission))}
              >
                {number}
                {port && state === 'passed' && <StarRow earned={stars} size={18} />}
                {port && <i>{t(mission.title)}</i>}
              </Link>
            </Port>
          );
        })}
      </ol>
    </Waters>
  );
}
