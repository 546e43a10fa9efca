import { useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import type { Connection, Refusal } from '../../../live/internal.js';
import { personOf } from '../../play/liveGames.js';
import { seatSeeker, seekingSecret } from '../../services/storage/liveSeats.js';
import { readSettings } from '../../services/storage/settings.js';
import { Button, Card, LinkButton, Row } from '../../ui/controls.js';
import { Progress } from '../../ui/Progress.js';
import { useLatest } from '../../ui/useLatest.js';

const ASK_EVERY_MS = 1000;
const LONELY_AFTER_MS = 20_000;

/** Waits for another person. After a while it says that there is none, and offers the computer. */
export function Seeking({
  connection,
  onStop,
}: {
  connection: Connection;
  onStop(refusal?: Refusal): void;
}): ReactElement {
  const [, navigate] = useLocation();
  const [isLonely, setLonely] = useState(false);
  const stop = useLatest(onStop);
  useEffect(() => {
    const secret = seekingSecret();
    let isWaiting = true;
    async function seek(): Promise<void> {
      const { code, refusal } =
        (await connection.ask({ type: 'seek', secret, person: personOf(readSettings()) })) ?? {};
      if (code) seatSeeker({ code, secret });
      if (isWaiting && code) navigate(`/live/${code}`);
      if (isWaiting && refusal && refusal.code !== 'fault') stop(refusal);
    }
    void seek();
    const [asking, lonely] = [setInterval(seek, ASK_EVERY_MS), setTimeout(setLonely, LONELY_AFTER_MS, true)];
    return () => {
      isWaiting = false;
      clearInterval(asking);
      clearTimeout(lonely);
      void connection.ask({ type: 'stop-seeking', secret });
    };
  }, [connection, navigate, stop]);
  return (
    <Card>
      <h2>Looking for a player</h2>
      <p role="status">
        {isLonely
          ? 'Nobody else is waiting just now. You can wait on, or play the computer.'
          : 'You will be paired with the next person who is waiting.'}
      </p>
      <Progress label="Looking for a player" />
      <Row>
        {isLonely && (
          <LinkButton href="/" $primary>
            Play the computer
          </LinkButton>
        )}
        <Button onClick={() => onStop()}>Cancel</Button>
      </Row>
    </Card>
  );
}
