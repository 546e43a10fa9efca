import { useEffect, useState, type ReactElement } from 'react';
import { t } from '../../../languages/current.js';
import { Caption } from '../../../ui/controls.js';
import { captionOf, type Seen } from '../seen.js';
import { TimeLeft } from '../TimeLeft.js';
import { tournamentTitle } from '../tournamentTitle.js';
import { Joining } from './Joining.js';
import { PagedGames } from './PagedGames.js';
import { Arrivals, PagedStandings } from './PagedNames.js';
import { usePageTurns } from './usePages.js';
import { Wall } from './Wall.js';
import { WallControls } from './WallControls.js';

/** A title with more characters than this is set smaller. */
const SHORT_TITLE = 24;

/** A tournament for a projector: how to join, the time left, the standings, and the games in play. */
export function BigScreen(seen: Seen): ReactElement {
  const { view } = seen;
  const title = tournamentTitle(view.title);
  useEffect(() => void (document.title = `${title} · ${t('Battleships')}`), [title]);
  const isWaiting = view.stage === 'waiting';
  const [isPaused, setPaused] = useState(false);
  const turns = usePageTurns(isPaused);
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
      <WallControls {...seen} chosen={chosen} onChoose={setChoice} isPaused={isPaused} onPause={setPaused} />
    </Wall>
  );
}
