import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { stopAll } from '../../model/stopAll.js';
import { followOpenGames } from '../../play/liveGames.js';
import { openSeats, seatStorage, type LiveSeat } from '../../services/storage/liveSeats.js';
import { Alarm, Stack } from '../../ui/controls.js';

const STANDINGS: Record<LiveSeat['standing'], string> = {
  inviting: 'Nobody has joined yet',
  arranging: 'Arrange your fleet',
  waiting: 'They are arranging',
  'my-turn': 'Your turn',
  'their-turn': 'Their turn',
  over: 'Over',
  gone: 'Expired',
};

const List = styled.ul`
  list-style: none;

  a {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    padding: 10px 0;
    border-bottom: 1px solid var(--rule);
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  b {
    text-decoration: underline;
  }
`;

/** The live games that are still to be played, and whose turn it is in each. */
export default function OpenGames(): ReactNode {
  const [seats, setSeats] = useState(openSeats);
  useEffect(
    () =>
      stopAll(
        seatStorage.subscribe(() => setSeats(openSeats())),
        followOpenGames(),
      ),
    [],
  );
  if (seats.length === 0) return null;
  return (
    <Stack $gap={2}>
      <h2>Live games</h2>
      <List aria-label="Live games">
        {seats.map(({ code, enemy, standing }) => (
          <li key={code}>
            <Link href={`/live/${code}`}>
              <b>{enemy ? `Against ${enemy}` : 'Your invitation'}</b>{' '}
              {standing === 'my-turn' || standing === 'arranging' ? (
                <Alarm>{STANDINGS[standing]}</Alarm>
              ) : (
                <span>{STANDINGS[standing]}</span>
              )}
            </Link>
          </li>
        ))}
      </List>
    </Stack>
  );
}
