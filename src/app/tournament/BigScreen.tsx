import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import type { Refusal } from '../../live/replies.js';
import { gameUnderWay } from '../../live/tournaments/view.js';
import { Alarm, Button, Caption, Card, Row, Stack } from '../../ui/controls.js';
import { LinkButton } from '../controls/controls.js';
import { addressOf } from '../games/links/Copy.js';
import { LoopbackWarning } from '../games/links/LoopbackWarning.js';
import { QrCode } from '../games/links/QrCode.js';
import { RefusalNote } from '../server/RefusalNote.js';
import { describeGame, LiveBoards } from './Games.js';
import { captionOf, inHalves, type Seen } from './seen.js';
import { Standings } from './Standings.js';
import { TimeLeft } from './TimeLeft.js';
import { tournamentTitle } from './tournamentTitle.js';
import { pageOf, usePageTurns, type ListPage } from './usePages.js';

const ROWS = 10;
const SMALL_GAMES = 3;
const NAMES = 30;
/** A title with more characters than this is set smaller. */
const SHORT_TITLE = 24;

/** Everything is sized by the screen, so that it reads the same from the back of a room on any projector. */
const Wall = styled.main`
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 45fr) minmax(0, 55fr);
  gap: 0.5em 1.2em;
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

    &[data-is-long='true'] {
      font-size: 1.2em;
    }
  }

  ${Caption} {
    font-size: max(12px, 0.62em);
  }

  table {
    --leading: 0.1em;

    /* A name is never cut, since two may differ only at their ends. A row has room for two lines. */
    tbody th {
      height: 2.1em;
      font-size: 0.95em;
      line-height: 0.95;
    }

    thead th {
      white-space: normal;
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
  font-size: 0.8em;
  list-style: none;

  li {
    padding: 0.1em 0.5em;
    border: 1px solid var(--rule);
    background: var(--card);
  }
`;

/** The boards share the height that the header and the buttons leave. */
const GamesOnShow = styled.div`
  --room: calc(100cqh - 4em);
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  min-height: 20em;
  container-type: size;

  &[data-has-more='true'] {
    --room: calc(72cqh - 5em);
  }

  b {
    font-size: 0.95em;
  }

  @media (max-aspect-ratio: 1) {
    min-height: 90vw;
  }
`;

const Small = styled.div`
  --room: 24cqh;
  display: grid;
  grid-template-columns: repeat(${SMALL_GAMES}, minmax(0, 1fr));
  align-items: end;
  min-height: 7.2em;
  margin-top: 0.2em;
  gap: 0.7em;

  b {
    font-size: 0.65em !important;
  }
`;

const Foot = styled(Row)`
  grid-column: 1 / -1;

  select {
    max-width: min(16em, 80vw);
    min-height: 40px;
    padding-inline: 8px;
    border: 1px solid var(--rule);
    background: var(--card);
    color: inherit;
    font: inherit;
    font-size: 15px;
  }

  ${Card} {
    flex: 1 1 24em;
    padding: 0.2em 0.6em;
    font-size: max(12px, 0.6em);
    line-height: 1.2;
  }
`;

function Joining({ id, view }: Seen): ReactElement {
  const address = addressOf('/join').replace(/^https?:\/\//, '');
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

/** Which part of a list is on show, unless that is all of it. */
function Range({ items, from, total }: ListPage<unknown>): ReactNode {
  return (
    items.length < total && (
      <Caption>
        {t('{first, number}–{last, number} of {count, number} // which part of a list is shown', {
          first: from + 1,
          last: from + items.length,
          count: total,
        })}
      </Caption>
    )
  );
}

type PagedProps = { view: Seen['view']; turns: number };

function Arrivals({ view, turns }: PagedProps): ReactElement {
  // The latest come first, so that each sees their name arrive.
  const page = pageOf([...view.standings].reverse(), NAMES, turns);
  return (
    <Stack $gap={8} style={{ alignContent: 'start' }}>
      <Names aria-label={t('Players')}>
        {page.total === 0 && <li>{t('Nobody has joined yet.')}</li>}
        {page.items.map(({ entrant, name }) => (
          <li key={entrant} dir="auto">
            {name}
          </li>
        ))}
      </Names>
      <Range {...page} />
    </Stack>
  );
}

function PagedStandings({ view, turns }: PagedProps): ReactElement {
  const page = pageOf(view.standings, ROWS, turns);
  // The table shows the first so many, and needs the rest to see who is level with them.
  const standings = [...view.standings.slice(page.from), ...view.standings.slice(0, page.from)];
  return (
    <Stack $gap={4} style={{ alignContent: 'start' }}>
      <Standings view={{ ...view, standings }} most={page.items.length} />
      <Range {...page} />
    </Stack>
  );
}

/** One game in large, which is the top one unless another was chosen, and the rest a few at a time. */
function PagedGames({ view, turns, chosen }: PagedProps & { chosen: string }): ReactElement {
  const large = chosen || view.games[0]?.code;
  const others = pageOf(
    view.games.filter(({ code }) => code !== large),
    SMALL_GAMES,
    turns,
  );
  return (
    <GamesOnShow data-has-more={others.total > 0}>
      {large ? <LiveBoards code={large} /> : <p>{t('No game is under way just now.')}</p>}
      {others.total > 0 && (
        <div style={{ marginTop: 'auto', lineHeight: 1 }}>
          <Caption>
            {t('{count, plural, one {# more game} other {# more games}}', { count: others.total })}
          </Caption>
          <Small>
            {others.items.map(({ code }) => (
              <LiveBoards key={code} code={code} isSmall />
            ))}
          </Small>
        </div>
      )}
    </GamesOnShow>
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
  const [isPaused, setPaused] = useState(false);
  const turns = usePageTurns(isPaused);
  const hasPages = view.standings.length > (isWaiting ? NAMES : ROWS) || view.games.length > 1 + SMALL_GAMES;
  const [choice, setChoice] = useState('');
  const chosen = view.games.some(({ code }) => code === choice) ? choice : '';
  return (
    <Wall>
      <header>
        <div>
          <Caption>{captionOf(view)}</Caption>
          <h1 data-is-long={title.length > SHORT_TITLE}>
            <bdi>{title}</bdi>
          </h1>
        </div>
        <TimeLeft {...seen} />
        {!isWaiting && <Joining {...seen} />}
      </header>
      {isWaiting ? (
        <>
          <Arrivals view={view} turns={turns} />
          <Joining {...seen} />
        </>
      ) : (
        <>
          <PagedStandings view={view} turns={turns} />
          <PagedGames view={view} turns={turns} chosen={chosen} />
        </>
      )}
      <Foot>
        {isWaiting && role.isHost && (
          <Button $primary onClick={() => act({ act: 'start' }).then(setRefusal)}>
            {t('Start')}
          </Button>
        )}
        {ownGame && <LinkButton href={`/live/${ownGame.code}`}>{t('Go to your game')}</LinkButton>}
        {view.games.length > 1 && (
          <select
            aria-label={t('The game shown large')}
            value={chosen}
            onChange={(event) => setChoice(event.target.value)}
          >
            <option value="">{t('The top game // the one between the leaders')}</option>
            {view.games.map((game) => (
              <option key={game.code} value={game.code}>
                {describeGame(view, game)}
              </option>
            ))}
          </select>
        )}
        {hasPages && (
          <Button aria-pressed={isPaused} onClick={() => setPaused(!isPaused)}>
            {t('Hold this page // stop turning the pages of a list')}
          </Button>
        )}
        <LinkButton $quiet href={`/tournament/${id}`}>
          {t('Leave the big screen')}
        </LinkButton>
        <RefusalNote refusal={seen.refusal ?? (isWaiting ? refusal : undefined)} />
        {connection !== 'connected' && (
          <Alarm role="alert">{t('This screen is not connected. Trying again…')}</Alarm>
        )}
        <LoopbackWarning />
      </Foot>
    </Wall>
  );
}
