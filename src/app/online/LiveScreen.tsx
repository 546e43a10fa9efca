import { useCallback, useState, type ReactElement } from 'react';
import type { SeatKey } from '../../live/RemotePlayer.js';
import { seats } from '../server/liveSeats.js';
import { Join } from './lobby/Join.js';
import { Lobby } from './lobby/Lobby.js';
import { Seated } from './Seated.js';

/** Live play: with no code the way to begin a game, and with one that game or the invitation to it. */
export default function LiveScreen({ params }: { params: { code?: string } }): ReactElement {
  // Mail and chat can change a link's case, or join punctuation to its end.
  const code = params.code?.toLowerCase().replace(/\W+$/, '');
  const [seat, setSeat] = useState<SeatKey | undefined>(() => {
    const known = code ? seats.get(code) : undefined;
    return known?.standing === 'invited' ? undefined : known;
  });
  const unseat = useCallback(() => setSeat(undefined), []);
  if (!code) return <Lobby />;
  return seat ? <Seated seatKey={seat} onGone={unseat} /> : <Join code={code} onJoined={setSeat} />;
}
