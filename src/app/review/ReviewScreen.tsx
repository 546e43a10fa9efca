import { useMemo, useState, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { Button, Row } from '../../ui/controls.js';
import { today } from '../../ui/today.js';
import { LinkButton, Prose } from '../controls/controls.js';
import { dateSpoiledBy } from '../daily/dailyFleet.js';
import { replay, type SavedGame } from '../games/game.js';
import { decodeGame } from '../games/links/gameLinks.js';
import { Opened } from '../games/links/Opened.js';
import { readGame } from '../games/storage/games.js';
import { DeadEnd } from '../shell/DeadEnd.js';
import { NoSuchGame } from '../shell/NoSuchGame.js';
import { Page } from '../shell/Page.js';
import { formatDate } from '../support/calendar.js';
import { GameReview } from './GameReview.js';

function Finished({ game, id }: { game: SavedGame; id?: string }): ReactElement {
  const end = useMemo(() => replay(game), [game]);

  if (!end.revealed) {
    return (
      <DeadEnd title={t('This game is not over')}>
        {t('A review would give away its ships. Finish it first.')}
      </DeadEnd>
    );
  }
  return <GameReview game={game} end={end} shared={!id} />;
}

/** Someone's game, held back if it would give away a daily fleet that the player has yet to sink. */
function Replay({ game }: { game: SavedGame }): ReactElement {
  const [spoiled, setSpoiled] = useState(() => dateSpoiledBy(game, today()));
  if (!spoiled) return <Finished game={game} />;
  return (
    <Page title={t('Play it first?')} headed>
      <Prose>
        <h1>{t('Play it first?')}</h1>
        <p>
          {spoiled > today()
            ? t('This replay shows where the daily fleet of {date} lies, and its day has yet to come here.', {
                date: formatDate(spoiled),
              })
            : t('This replay shows where the daily fleet of {date} lies, and you have not sunk it yet.', {
                date: formatDate(spoiled),
              })}
        </p>
        <Row>
          {spoiled <= today() && (
            <LinkButton href={`/daily/${spoiled}`} $primary>
              {t('Play that fleet')}
            </LinkButton>
          )}
          <Button onClick={() => setSpoiled(undefined)}>{t('Show the replay')}</Button>
        </Row>
      </Prose>
    </Page>
  );
}

/** The review of a game in the logbook, by its id, or of one in a replay link, by its code. */
export default function ReviewScreen({
  params: { id, code = '' },
}: {
  params: { id?: string; code?: string };
}): ReactElement {
  const [saved] = useState(() => (id ? readGame(id) : undefined));
  if (!id)
    return (
      <Opened code={code} decode={decodeGame}>
        {(game) => <Replay game={game} />}
      </Opened>
    );
  return saved ? <Finished game={saved} id={id} /> : <NoSuchGame />;
}
