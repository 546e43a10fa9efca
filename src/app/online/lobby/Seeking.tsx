import { useSyncExternalStore, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Redirect } from 'wouter';
import { phrase } from '../../../domain/support/phrase.js';
import { t } from '../../../languages/current.js';
import { Button, Card, Note, Row } from '../../../ui/controls.js';
import { LinkButton } from '../../controls/controls.js';
import { Progress } from '../../controls/Progress.js';
import { BackToBattle, useHasBattle } from '../BackToBattle.js';
import type { QueueSnapshot } from './QueuePlace.js';

const WORDS = {
  waiting: phrase('You will be paired with the next person who is waiting.'),
  lonely: phrase('Nobody else is waiting just now. You can wait on, or play the computer.'),
  unheard: phrase('The server cannot be reached, so you are not in the queue. Trying again…'),
  called: phrase('A player is here!'),
};

const Buttons = styled(Row)`
  & > * {
    flex: auto;
  }
`;

function subscribeToVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

type SeekingProps = { place: Exclude<QueueSnapshot, { stage: 'out' }>; whyAgain?: string; onStop(): void };

/** The wait for another person. A player who is watching it goes straight to their game. */
export function Seeking({ place, whyAgain, onStop }: SeekingProps): ReactElement {
  const isHidden = useSyncExternalStore(subscribeToVisibility, () => document.hidden);
  const hasBattle = useHasBattle();
  if (place.stage === 'called' && !isHidden) return <Redirect to={`/live/${place.code}`} />;
  return (
    <Card>
      <h2>{t('Looking for a player')}</h2>
      {whyAgain && <p role="alert">{whyAgain}</p>}
      <p role="status">{t(WORDS[place.stage])}</p>
      <Progress label={t('Looking for a player')} />
      <Note>{t('You keep your place while you play here, and are called when somebody comes.')}</Note>
      <Buttons>
        {hasBattle ? (
          <BackToBattle />
        ) : (
          <LinkButton href="/" $primary={place.stage !== 'waiting'}>
            {t('Play the computer')}
          </LinkButton>
        )}
        <Button onClick={onStop}>{t('Stop looking // for a player')}</Button>
      </Buttons>
    </Card>
  );
}
