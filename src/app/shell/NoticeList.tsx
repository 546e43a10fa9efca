import { useState, type ReactElement, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import { Button } from '../../ui/controls.js';
import { GameNotice, Notice } from './Notice.js';
import { dismissNotice, useNotices } from './notices.js';
import { useQueueNotice } from './queueNotice.js';
import { dismissReminder, useReminder } from './reminder.js';
import { putOffUpdate, takeUpdate, useUpdate } from './serviceWorker/updates.js';
import { useWaiting } from './waitingGames.js';

/** A tournament player's clock or status, with a link back to the tournament. */
function TournamentReminder(): ReactNode {
  const reminder = useReminder();
  const [path] = useLocation();
  const isThere = path === reminder?.link.href;
  if (!reminder || (isThere && !reminder.isShownThere)) return null;
  const { words, link, clock } = reminder;
  const wayBack = !isThere && <Link href={link.href}>{t(link.words)}</Link>;
  return clock ? (
    <GameNotice>
      <span role="timer" dir="ltr">
        {clock}
      </span>
      <p aria-live="polite">{t(words)}</p>
      {wayBack}
    </GameNotice>
  ) : (
    <Notice>
      <p role="alert">
        {t(words)} {wayBack}
      </p>
      <Button $quiet onClick={dismissReminder}>
        {t('Dismiss')}
      </Button>
    </Notice>
  );
}

/** The notices that have a clock running, or soon may: the queue's and a tournament's. */
export function UrgentNotices(): ReactElement {
  return (
    <>
      {useQueueNotice().bar}
      <TournamentReminder />
    </>
  );
}

const OFFERS = {
  ready: phrase('A new version is ready.'),
  blocked: phrase('Close your other Battleships tabs first: they still need this version.'),
};

/** Any trouble that the player should know of, the games that wait for them and, between games, the offer of a newer build. */
export function NoticeList({ betweenGames }: { betweenGames: boolean }): ReactElement {
  const notices = useNotices();
  const update = useUpdate();
  const [path] = useLocation();
  const remindedOf = useReminder()?.link.href;
  const { call } = useQueueNotice();
  const waiting = useWaiting().filter(({ code }) => `/live/${code}` !== remindedOf && code !== call?.code);
  // The first screen is the setup of a battle, or the battle that the site or the Battle tab opens on.
  const [isFirstScreen] = useState(
    () =>
      /^\/(battle)?$/.test(path) ||
      (path.startsWith('/battle/') &&
        (history.state?.isFirstScreen || !navigator.userActivation?.hasBeenActive)),
  );
  return (
    <>
      <UrgentNotices />
      {notices.map((notice) => (
        <Notice key={notice}>
          <p role="alert">{notice}</p>
          <Button $quiet onClick={() => dismissNotice(notice)}>
            {t('Dismiss')}
          </Button>
        </Notice>
      ))}
      {isFirstScreen && waiting.length > 0 && (
        <Notice style={{ flexWrap: 'wrap', justifyContent: 'start', gap: '0 20px' }}>
          {waiting.map(({ code, words }) => (
            <Link key={code} href={`/live/${code}`}>
              {words}
            </Link>
          ))}
        </Notice>
      )}
      {betweenGames && update !== 'none' && (
        <Notice>
          <p role="alert">{t(OFFERS[update])}</p>
          <Button onClick={takeUpdate}>{t('Reload')}</Button>
          <Button $quiet onClick={putOffUpdate}>
            {t('Later // not now')}
          </Button>
        </Notice>
      )}
    </>
  );
}
