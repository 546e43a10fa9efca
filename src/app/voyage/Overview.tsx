import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Button, Caption, Card, Note, offScreen, Row } from '../../ui/controls.js';
import { COMPACT, COMPACT_WIDE } from '../controls/media.js';
import { Page } from '../shell/Page.js';
import { useAnswer } from '../worker/useAnswer.js';
import { nextMission, starsIn } from './course.js';
import { Landfall } from './Landfall.js';
import { HEIGHT, WIDTH } from './map/drawing.js';
import { MissionMap } from './map/MissionMap.js';
import type { Mission, Sea } from './mission.js';
import { MissionCard } from './MissionCard.js';
import { seaOf, SEAS } from './missions.js';
import { useStandings } from './progress.js';
import { sayStars } from './StarRow.js';
import { creditTries } from './tries.js';

/** An upright phone too short for both the whole map and the card. */
const SHORT_PHONE = '(max-width: 480px) and (orientation: portrait) and (min-aspect-ratio: 11/20)';

const Layout = styled.div`
  display: grid;
  grid-template:
    'heading card' auto
    'map card' 1fr / minmax(0, max(480px, (100dvh - 150px) * 1.39)) minmax(300px, 26vw);
  justify-content: center;
  gap: 8px 28px;

  & > :nth-child(2) {
    grid-area: map;
    align-self: start;
  }

  & > :nth-child(3) {
    grid-area: card;
  }

  @media ${COMPACT} {
    grid-template: 'heading' 'map' 'card' / minmax(0, 1fr);
    gap: 5px;
  }

  @media ${COMPACT_WIDE} {
    grid-template: 'heading card' auto 'map card' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    column-gap: 14px;
  }

  /* The map makes do with the height that the card leaves, so that Set sail covers no goal. */
  @media ${SHORT_PHONE} {
    grid-template-rows: auto minmax(124px, 1fr) auto;
    min-height: calc(100dvh - 56px - var(--foot) - var(--notice, 0px));

    & > :nth-child(2) {
      container-type: size;
      align-self: stretch;
      display: grid;
      place-items: center;

      & > * {
        --least-port: clamp(24px, 14cqh, 30px);
        width: min(100%, 100cqh * ${WIDTH / HEIGHT});
      }
    }
  }
`;

const Heading = styled(Row)`
  grid-area: heading;
  align-items: baseline;
  gap: 0 16px;

  h1 {
    font-size: clamp(20px, 2.6vw, 40px);
  }

  ${Row} {
    gap: 4px;
    margin-inline-start: auto;
  }

  button {
    min-height: 32px;
    padding-inline: 10px;
    font-size: 14px;
  }

  @media ${COMPACT} {
    position: relative;

    /* The pressed button names the sea, and the count of stars lies on the map. */
    h1 {
      ${offScreen}
    }

    ${Caption} {
      position: absolute;
      z-index: 1;
      top: calc(100% + 12px);
      left: 4px;
      padding: 0 6px;
      border: 1px solid var(--rule);
      background: var(--card);
      letter-spacing: 0;
      text-transform: none;
      pointer-events: none;
    }

    ${Row} {
      flex-basis: 100%;
      flex-wrap: nowrap;
    }

    button {
      flex: auto;
      padding-inline: 4px;
      font-size: clamp(12px, 3.5vw, 13px);
      line-height: 1.1;
    }
  }
`;

/** The map, beside the card of the mission that was chosen, or else of the next. */
export function Overview({ chosen }: { chosen?: Mission }): ReactElement {
  useStandings();
  useAnswer(creditTries);
  const mission = chosen ?? nextMission();
  const [browsed, setBrowsed] = useState<Sea>();
  const sea = browsed ?? (mission ? seaOf(mission) : SEAS.at(-1)!);
  return (
    <Page title={chosen ? t(chosen.title) : t('The Voyage')} headed>
      <Layout>
        <Heading>
          <h1>{t(sea.title)}</h1>
          <Caption>{sayStars(starsIn(sea.missions), 3 * sea.missions.length)}</Caption>
          <Row role="group" aria-label={t('Seas')}>
            {SEAS.map((each) => (
              <Button key={each.id} $quiet aria-pressed={each === sea} onClick={() => setBrowsed(each)}>
                {t(each.title)}
              </Button>
            ))}
          </Row>
        </Heading>
        <div>
          <MissionMap sea={sea} current={mission} onShow={setBrowsed} />
        </div>
        {mission ? (
          <MissionCard mission={mission} isChosen={!!chosen} />
        ) : (
          <Card style={{ alignSelf: 'center' }}>
            <Landfall sea={SEAS.at(-1)!} />
            <Note>{t('Choose any mission on the map to try for more stars.')}</Note>
          </Card>
        )}
      </Layout>
    </Page>
  );
}
