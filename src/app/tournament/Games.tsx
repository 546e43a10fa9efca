import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { t } from '../../languages/current.js';
import type { Fixture, TournamentView } from '../../live/tournaments/view.js';
import { useSpectatorView, WatchedGame } from '../online/watch/WatchedGame.js';
import { nameIn } from './seen.js';

const List = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 220px), 1fr));
  gap: 0 16px;
  list-style: none;

  a {
    display: block;
    padding: 8px 0;
    border-bottom: 1px solid var(--rule);
  }
`;

/** The boards of one game, as it is played. */
export function LiveBoards({ code, isSmall }: { code: string; isSmall?: boolean }): ReactNode {
  const { view } = useSpectatorView(code);
  return view && <WatchedGame game={view} isSmall={isSmall} />;
}

/** Who plays whom in a game, or once it is over who won. */
export function describeGame(view: TournamentView, { sides, winner }: Fixture): string {
  const [a, b] = [nameIn(view, sides[0]), nameIn(view, sides[1])];
  if (winner === undefined) return t('{name} against {other}', { name: a, other: b });
  return t('{winner} beat {loser}', winner === 0 ? { winner: a, loser: b } : { winner: b, loser: a });
}

/** A link to each game: to watch it, or once it is over to replay it. */
export function GameLinks({ view }: { view: TournamentView }): ReactElement {
  return (
    <List>
      {view.games.map((game) => (
        <li key={game.code}>
          <Link href={`/watch/${game.code}`}>{describeGame(view, game)}</Link>
        </li>
      ))}
    </List>
  );
}
