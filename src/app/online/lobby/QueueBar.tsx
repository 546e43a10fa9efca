import { useSyncExternalStore, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLocation } from 'wouter';
import { phrase } from '../../../domain/support/phrase.js';
import { messageOf, t } from '../../../languages/current.js';
import { Button, offScreen, Spoken } from '../../../ui/controls.js';
import { formatTime } from '../../../ui/words.js';
import { LiveLine } from '../../controls/LiveLine.js';
import { CRAMPED } from '../../controls/media.js';
import { GameNotice, Notice } from '../../shell/Notice.js';
import type { QueuePlace } from './QueuePlace.js';

/** The wait and the call have one height, so the board stays where it is when somebody comes. */
const Bar = styled(GameNotice)`
  padding-inline-end: 4px;
  border-color: var(--brass);

  & > div {
    flex: 1;
  }

  button {
    flex: none;
    min-height: 38px;
    padding-block: 0;
  }

  @media ${CRAMPED} {
    button {
      min-height: 34px;
    }
  }

  @media (max-width: 479px) {
    gap: 4px;
    font-size: clamp(12px, 3.4vw, 14px);
    padding-inline-start: 8px;

    button {
      padding-inline: 8px;
      font-size: 13px;
    }
  }
`;

/** It stays in sight on a page that has been scrolled. */
const Call = styled(Bar)`
  position: sticky;
  top: 4px;
  z-index: 5;
  border-color: var(--hit);

  @media (max-width: 479px) {
    [role='timer'] {
      font-size: 17px;
    }

    p span {
      ${offScreen}
    }
  }

  dialog &:not(:lang(en)) p span {
    ${offScreen}
  }
`;

const ENDINGS = {
  missed: phrase('A player came, but you did not answer in time. You have left the queue.'),
  away: phrase('You were away for an hour, so you have left the queue.'),
  'other-game': phrase('You opened another online game, so you have left the queue.'),
};

/** Says on any screen that the player is still waiting, that somebody has come, or why the wait has ended. */
export function QueueBar({ place }: { place: QueuePlace }): ReactNode {
  const now = useSyncExternalStore(place.subscribe, place.getSnapshot);
  const [path, navigate] = useLocation();

  if (now.stage === 'called')
    return (
      <Call>
        <span role="timer" dir="ltr">
          {now.secondsLeft === undefined ? '–:––' : formatTime(now.secondsLeft)}
        </span>
        <p role="alert">
          <b>{t('A player is here!')}</b>{' '}
          {/^\/(battle|pass|voyage\/[^/]+)\/./.test(path) && <span>{t('Your battle is saved.')}</span>}
          <Spoken>
            {' '}
            {t(
              'Press Play, at the top of the page. // Play: the button that goes to the player who has come',
            )}
          </Spoken>
        </p>
        <Button $primary onClick={() => navigate(`/live/${now.code}`)}>
          {t('Play // verb: go to the game against the player who has come')}
        </Button>
        <Button $quiet onClick={place.leave}>
          {t('Decline')}
        </Button>
      </Call>
    );

  // The lobby says the rest itself.
  const isLobby = path === '/live';
  if (now.stage !== 'out')
    return (
      !isLobby && (
        <Bar>
          <LiveLine fact={now.stage === 'unheard' ? 'unheard' : 'waiting'}>
            <p>
              {now.stage === 'unheard'
                ? t('No connection to the queue. Trying again…')
                : t('Still looking for a player. You will be called.')}
            </p>
          </LiveLine>
          <Button $quiet onClick={place.leave}>
            {t('Stop looking // for a player')}
          </Button>
        </Bar>
      )
    );

  const { ended } = now;
  const isRefusal = typeof ended === 'object';
  if (!ended || (isRefusal && isLobby)) return null;
  return (
    <Notice>
      <p role="alert">{isRefusal ? messageOf(ended) : t(ENDINGS[ended])}</p>
      {!isRefusal && !path.startsWith('/live/') && (
        <Button onClick={place.join}>{t('Look again // for a player')}</Button>
      )}
      <Button $quiet onClick={place.leave}>
        {t('Dismiss')}
      </Button>
    </Notice>
  );
}
