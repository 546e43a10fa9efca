import { useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { phrase } from '../../../domain/support/phrase.js';
import { t } from '../../../languages/current.js';
import type { Refusal } from '../../../live/replies.js';
import { Button, Card, Row } from '../../../ui/controls.js';
import { useLatest } from '../../../ui/useLatest.js';
import { LinkButton } from '../../controls/controls.js';
import { Progress } from '../../controls/Progress.js';
import { writeSeat } from '../../server/liveSeats.js';
import { readSettings } from '../../storage/settings.js';
import { stopAll } from '../../support/stopAll.js';
import { personOf } from '../seats/liveGames.js';
import { useConnection } from '../useConnection.js';

/** The server says when a partner is found. Asking again covers a lost message, or a fault. */
const ASK_AGAIN_MS = 5000;
const LONELY_AFTER_MS = 20_000;

const WORDS = {
  waiting: phrase('You will be paired with the next person who is waiting.'),
  lonely: phrase('Nobody else is waiting just now. You can wait on, or play the computer.'),
  unheard: phrase('The server cannot be reached, so you are not in the queue. Trying again…'),
};

type SeekingProps = { whyAgain?: string; onStop(refusal?: Refusal): void };

/** Waits for another person, on a socket of its own: closing that gives the place up, however the player leaves. */
export function Seeking({ whyAgain, onStop }: SeekingProps): ReactElement {
  const [connection, status] = useConnection();
  const [, navigate] = useLocation();
  const [isLonely, setLonely] = useState(false);
  const [isFaulty, setFaulty] = useState(false);
  const stop = useLatest(onStop);
  useEffect(() => {
    if (status !== 'connected') return;
    function takeSeat(code: string): void {
      writeSeat({ code });
      navigate(`/live/${code}`);
    }
    async function seek(): Promise<void> {
      const reply = await connection.ask({ type: 'seek', person: personOf(readSettings()) });
      setFaulty(reply?.refusal?.code === 'fault');
      if (reply?.code) takeSeat(reply.code);
      if (reply?.refusal && reply.refusal.code !== 'fault') stop(reply.refusal);
    }
    void seek();
    const [asking, lonely] = [setInterval(seek, ASK_AGAIN_MS), setTimeout(setLonely, LONELY_AFTER_MS, true)];
    return stopAll(connection.on('paired', takeSeat), () => {
      clearInterval(asking);
      clearTimeout(lonely);
      setLonely(false);
    });
  }, [connection, status, navigate, stop]);
  const isUnheard = isFaulty || status === 'lost' || status === 'unreachable';
  return (
    <Card>
      <h2>{t('Looking for a player')}</h2>
      {whyAgain && <p role="alert">{whyAgain}</p>}
      <p role="status">{t(WORDS[isUnheard ? 'unheard' : isLonely ? 'lonely' : 'waiting'])}</p>
      <Progress label={t('Looking for a player')} />
      <Row>
        {(isLonely || isUnheard) && (
          <LinkButton href="/" $primary>
            {t('Play the computer')}
          </LinkButton>
        )}
        <Button onClick={() => onStop()}>{t('Cancel')}</Button>
      </Row>
    </Card>
  );
}
