import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { percent } from '../../../ai/internal.js';
import { formatDate } from '../../model/calendar.js';
import { describeRival, opponentOf } from '../../model/describeGame.js';
import { timeOf } from '../../model/game.js';
import { MODES, routeOf } from '../../model/modes.js';
import { dateOfDaily, type GameSummary } from '../../model/summary.js';
import { plural, rulesTitle } from '../../model/words.js';
import { Button, Row, Stack } from '../../ui/controls.js';
import { COMPACT } from '../../ui/media.js';

const GAMES_PER_PAGE = 20;
const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const List = styled.ol`
  list-style: none;

  li {
    display: grid;
    grid-template-columns: 1.3fr 1.5fr 1.5fr 1fr 64px;
    align-items: center;
    column-gap: 12px;
    border-bottom: 1px solid var(--rule);
    font-size: 15px;
    overflow-wrap: anywhere;
  }

  small {
    color: var(--soft);
    font-size: 14px;
  }

  a {
    padding: 9px 0;
    font-weight: 600;
    text-align: right;
  }

  @media ${COMPACT} {
    li {
      grid-template-columns: 1fr 1fr 56px;
      column-gap: 8px;
      padding: 6px 0;
    }

    a {
      grid-area: 1 / 3 / 3;
    }
  }
`;

function outcomeOf({ mode, names, sender, result }: GameSummary): string {
  if (!result) return 'Unfinished';
  const shots = plural(result.shots, 'shot');
  if (MODES[mode].isShared) return `${names![result.won ? 0 : 1]} won`;
  if (MODES[mode].isOneSided)
    return `${!sender?.shots ? 'Sunk' : result.drawn ? 'Drew' : result.won ? 'Won' : 'Lost'} in ${shots}`;
  if (result.onTime) return `${result.won ? 'Won' : 'Lost'} on time`;
  if (result.won && result.resigned) return 'They resigned';
  return result.won ? `Won in ${shots}` : `${result.resigned ? 'Resigned' : 'Lost'} after ${shots}`;
}

function Game({ game }: { game: GameSummary }): ReactElement {
  const { id, mode, rules, hints, result } = game;
  const when = WHEN.format(timeOf(game));
  const [action, href] = result ? ['Review', `/review/${id}`] : ['Resume', routeOf(game)];
  return (
    <li>
      <b>{outcomeOf(game)}</b>
      <span>
        {opponentOf(game)}, {mode === 'daily' ? formatDate(dateOfDaily(game)) : rulesTitle(rules)}
        {game.sender?.shots && `. ${describeRival(game)}`}
      </span>
      <small>
        {[
          result?.accuracy !== undefined && `${percent(result.accuracy)} accuracy`,
          hints > 0 && 'with hints',
          game.scored === false && 'played late',
        ]
          .filter(Boolean)
          .join(', ')}
      </small>
      <small>{when}</small>
      <Link href={href} aria-label={`${action}: ${outcomeOf(game)}, ${when}`}>
        {action}
      </Link>
    </li>
  );
}

/** The games, latest first, a page at a time. */
export function GameList({ games }: { games: GameSummary[] }): ReactElement {
  const [shown, setShown] = useState(GAMES_PER_PAGE);
  return (
    <Stack $gap={8}>
      <h2>{plural(games.length, 'game')}</h2>
      <List aria-label="Games">
        {games.slice(0, shown).map((game) => (
          <Game key={game.id} game={game} />
        ))}
      </List>
      {games.length > shown && (
        <Row>
          <Button onClick={() => setShown(shown * 2)}>Show more</Button>
        </Row>
      )}
    </Stack>
  );
}
