import { useEffect, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/internal.js';
import { gameUnderWay, type Refusal } from '../../../live/internal.js';
import { RefusalNote } from '../../features/live/RefusalNote.js';
import { tournamentTitle } from '../../features/live/tournamentTitle.js';
import { addressOf } from '../../features/sharing/Copy.js';
import { QrCode } from '../../features/sharing/QrCode.js';
import { Alarm, Button, Caption, LinkButton, Row, Stack } from '../../ui/controls.js';
import { LiveBoards } from './Games.js';
import { captionOf, inHalves, type Seen } from './seen.js';
import { Standings } from './Standings.js';
import { TimeLeft } from './TimeLeft.js';

const ROWS = 10;
const SMALL_GAMES = 3;

/** Everything is sized by the screen, so that it reads the same from the back of a room on any projector. */
const Wall = styled.main`
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 35fr) minmax(0, 65fr);
  gap: 0.7em 1.2em;
  min-height: 100dvh;
  padding: 0.6em 1.6em 0.4em;
  font-size: max(13px, min(1.75vw, 2.8dvh));

  header {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 1em;
    margin: 0 -1.6em;
    padding: 0 1.6em 0.6em;
    border-bottom: 3px double var(--ink);
  }

  h1 {
    font-size: 1.7em;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }

  ${Caption} {
    font-size: max(12px, 0.62em);
  }

  table {
    --leading: 0.3em;

    /* A long name must not push the last rows off the screen. */
    tbody th {
      max-width: 0;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap !important;
    }
  }

  @media (max-aspect-ratio: 1) {
    display: flex;
    flex-direction: column;

    header {
      grid-template-columns: minmax(0, 1fr) auto;
    }
  }
`;

/** How to join. It is in the corner during play, and fills the screen before. */
const Doorway = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 0.7em;
  text-align: end;
  overflow-wrap: anywhere;

  p {
    flex: 1 1 9em;
  }

  b {
    display: block;
    font: 600 1.9em / 1.1 var(--serif);
    letter-spacing: 0.08em;
    white-space: nowrap;
  }

  svg {
    width: 4.4em;
    height: 4.4em;
  }

  main > & {
    flex-flow: column;
    justify-content: center;
    text-align: center;

    p {
      flex: none;
    }

    b {
      font-size: 4.4em;
    }

    span {
      color: var(--ink);
      font-size: 1.4em !important;
      letter-spacing: 0;
    }

    svg {
      width: 15em;
      height: 15em;
    }
  }
`;

const Names = styled.ul`
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 0.3em;
  list-style: none;

  li {
    padding: 0.1em 0.5em;
    border: 1px solid var(--rule);
    background: var(--card);
  }
`;

const Small = styled.div`
  --room: 6.4em;
  display: grid;
  grid-template-columns: repeat(${SMALL_GAMES}, minmax(0, 1fr));
  gap: 0.7em;

  b {
    font-size: 0.75em !important;
  }
`;

function Joining({ id, view }: Seen): ReactElement {
  const address = addressOf('/live').replace(/^https?:\/\//, '');
  return (
    <Doorway>
      <p>
        <Caption style={{ textTransform: 'none' }}>
          {view.isOpen ? t('Join at {address}', { address }) : t('Watch at {address}', { address })}
        </Caption>{' '}
        <b translate="no">
          <bdi>{inHalves(view.code)}</bdi>
        </b>
      </p>
      <QrCode text={addressOf(`/tournament/${id}`)} label={t('The link as a QR code')} />
    </Doorway>
  );
}

function Play({ view }: Seen): ReactElement {
  const [top, ...others] = view.games;
  const unlisted = view.standings.length - ROWS;
  return (
    <>
      <Stack $gap={8}>
        <Standings view={view} most={ROWS} />
        {unlisted > 0 && (
          <Caption>
            {t('{count, plural, one {# more player} other {# more players}}', { count: unlisted })}
          </Caption>
        )}
      </Stack>
      <Stack $gap={6} style={{ ['--room' as string]: others.length > 0 ? '16.6em' : '24em' }}>
        {top ? <LiveBoards code={top.code} /> : <p>{t('No game is under way just now.')}</p>}
        {others.length > 0 && (
          <Caption>
            {t('{count, plural, one {# more game} other {# more games}}', { count: others.length })}
          </Caption>
        )}
        <Small>
          {others.slice(0, SMALL_GAMES).map(({ code }) => (
            <LiveBoards key={code} code={code} isSmall />
          ))}
        </Small>
      </Stack>
    </>
  );
}

/** A tournament for a projector: how to join, the time left, the standings, and the games in play. */
export function BigScreen(seen: Seen): ReactElement {
  const { id, view, role, act, connection } = seen;
  const [refusal, setRefusal] = useState<Refusal>();
  const title = tournamentTitle(view.title);
  useEffect(() => void (document.title = `${title} · ${t('Battleships')}`), [title]);
  // A projector must stay where it is, so a host who plays is only offered their game.
  const ownGame = gameUnderWay(view, role.entrant);
  const isWaiting = view.stage === 'waiting';
  return (
    <Wall>
      <header>
        <div>
          <Caption>{captionOf(view)}</Caption>
          <h1>
            <bdi>{title}</bdi>
          </h1>
        </div>
        <TimeLeft {...seen} />
        {!isWaiting && <Joining {...seen} />}
      </header>
      {isWaiting ? (
        <>
          <Names aria-label={t('Players')}>
            {view.standings.length === 0 && <li>{t('Nobody has joined yet.')}</li>}
            {/* The latest come first, so that each sees their name arrive. */}
            {[...view.standings]
              .reverse()
              .slice(0, 36)
              .map(({ entrant, name }) => (
                <li key={entrant} dir="auto">
                  {name}
                </li>
              ))}
          </Names>
          <Joining {...seen} />
        </>
      ) : (
        <Play {...seen} />
      )}
      <Row style={{ gridColumn: '1 / -1' }}>
        {isWaiting && role.isHost && (
          <Button $primary onClick={() => act({ act: 'start' }).then(setRefusal)}>
            {t('Start')}
          </Button>
        )}
        {ownGame && <LinkButton href={`/live/${ownGame.code}`}>{t('Go to your game')}</LinkButton>}
        <LinkButton $quiet href={`/tournament/${id}`}>
          {t('Leave the big screen')}
        </LinkButton>
        <RefusalNote refusal={seen.refusal ?? (isWaiting ? refusal : undefined)} />
        {connection !== 'connected' && (
          <Alarm role="alert">{t('This screen is not connected. Trying again…')}</Alarm>
        )}
      </Row>
    </Wall>
  );
}
