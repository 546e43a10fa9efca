import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/current.js';
import type { TournamentView } from '../../../live/tournaments/view.js';
import { Caption } from '../../../ui/controls.js';
import { LiveBoards } from '../Games.js';
import { pageOf, type PagedProps } from './usePages.js';

const SMALL_GAMES = 3;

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

/** One game in large, which is the top one unless another was chosen, and the rest a few at a time. */
export function PagedGames({ view, turns, chosen }: PagedProps & { chosen: string }): ReactElement {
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

/** Whether the games need more than one page. */
export const hasPagesOfGames = ({ games }: TournamentView): boolean => games.length > 1 + SMALL_GAMES;
