import { useEffect, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { followGames } from '../../play/liveGames.js';
import { useStored } from '../../services/storage/Collection.js';
import { isDropped, seats, writeSeat, type LiveSeat } from '../../services/storage/liveSeats.js';
import { Alarm, Button, Stack } from '../../ui/controls.js';

/** A game that is not here is not listed. */
const STANDINGS: Partial<Record<LiveSeat['standing'], ReactNode>> = {
  inviting: 'Nobody has joined yet',
  arranging: <Alarm>Arrange your fleet</Alarm>,
  waiting: 'They are arranging',
  'my-turn': <Alarm>Your turn</Alarm>,
  'their-turn': 'Their turn',
  claimable: <Alarm>Their time is up</Alarm>,
  offered: 'Rematch offered',
  asked: <Alarm>They want a rematch</Alarm>,
  'called-off': 'They called it off',
  late: 'Called off: you were not ready in time',
  expired: 'Expired',
};

const listedSeats = (): LiveSeat[] => seats.all().filter(({ standing }) => standing in STANDINGS);

const List = styled.ul`
  list-style: none;

  li {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--rule);
  }

  a {
    display: flex;
    flex: 1;
    justify-content: space-between;
    gap: 12px;
    padding: 10px 0;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  b {
    text-decoration: underline;
  }
`;

/** The live games that are still to be played and whose turn it is in each, and those that came to nothing. */
export default function OpenGames(): ReactNode {
  const listed = useStored(listedSeats);
  useEffect(followGames, []);
  if (listed.length === 0) return null;
  return (
    <Stack $gap={2}>
      <h2>Live games</h2>
      <List aria-label="Live games">
        {listed.map((seat) => (
          <li key={seat.code}>
            <Link href={`/live/${seat.code}`}>
              <b>{seat.enemy ? `Against ${seat.enemy}` : 'Your invitation'}</b>{' '}
              <span>{STANDINGS[seat.standing]}</span>
            </Link>
            {isDropped(seat) && (
              <Button $quiet onClick={() => writeSeat({ ...seat, standing: 'gone' })}>
                Dismiss
              </Button>
            )}
          </li>
        ))}
      </List>
    </Stack>
  );
}
