import { useSyncExternalStore, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Caption } from '../../ui/controls.js';
import { formatTime } from '../../ui/words.js';
import type { Seen } from './seen.js';

const Dial = styled.p`
  flex: none;
  text-align: center;

  b {
    display: block;
    color: var(--brass);
    font: 600 2em / 1.1 var(--serif);
    white-space: nowrap;
  }
`;

function subscribeToClock(listener: () => void): () => void {
  const timer = setInterval(listener, 250);
  return () => clearInterval(timer);
}

/** How far a tournament has got: the time left, or the round. */
export function TimeLeft({ view, heardAt, connection }: Seen): ReactElement {
  const { form, msLeft, round, lastRound, stage } = view;
  const seconds = useSyncExternalStore(subscribeToClock, () =>
    msLeft === null
      ? form.length * 60
      : Math.max(0, Math.ceil((heardAt + msLeft - performance.now()) / 1000)),
  );
  if (form.kind === 'rounds')
    return (
      <Dial>
        <Caption>
          {stage === 'waiting' ? t('Rounds // of a tournament') : t('Round // of a tournament')}
        </Caption>{' '}
        <b>
          {stage === 'waiting'
            ? form.length
            : t('{round, number} of {count, number} // which round it is', { round, count: lastRound })}
        </b>
      </Dial>
    );
  return (
    <Dial role="timer">
      <Caption>
        {seconds > 0 ? t('Time left') : t('Last games // time is up, and they are being finished')}
      </Caption>{' '}
      <b dir="ltr">{connection === 'connected' ? formatTime(seconds) : '–:––'}</b>
    </Dial>
  );
}
