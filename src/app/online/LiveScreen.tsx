import { useCallback, useState, type ReactElement } from 'react';
import type { SeatKey } from '../../live/RemotePlayer.js';
import { seats } from '../server/liveSeats.js';
import { Join } from './lobby/Join.js';
import { Lobby, type LobbyProps } from './lobby/Lobby.js';
import { Seated, type SeatedProps } from './Seated.js';

type LiveScreenProps = LobbyProps & Pick<SeatedProps, 'InGame'> & { params: { code?: string } };

/** Live play: with no code the way to begin a game, and with one that game or the invitation to it. */
export function LiveScreen({ params, InLobby, InGame }: LiveScreenProps): ReactElement {
  // Mail and chat can change a link's case, or join punctuation to its end.
  const code = params.code?.toLowerCase().replace(/\W+$/, '');
  const [seat, setSeat] = useState<SeatKey | undefined>(() => {
    const known = code ? seats.get(code) : undefined;
    return known?.stage === 'invited' ? undefined : known;
  });
  const unseat = useCallback(() => setSeat(undefined), []);
  if (!code) return <Lobby InLobby={InLobby} />;
  return seat ? (
    <Seated seatKey={seat} onGone={unseat} InGame={InGame} />
  ) : (
    <Join code={code} onJoined={setSeat} />
  );
}
