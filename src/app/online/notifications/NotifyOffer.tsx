import { useLayoutEffect, useState, type ReactNode } from 'react';
import { phrase } from '../../../domain/support/phrase.js';
import { messageOf, t } from '../../../languages/current.js';
import { Button } from '../../../ui/controls.js';
import { Dialog } from '../../controls/Dialog.js';
import { renewNotice } from '../../shell/notices.js';
import { browserState } from '../../storage/browserState.js';
import { isNotified, turnNotificationsOn } from './notifications.js';
import { NotifySwitch, useNotifiability } from './NotifySwitch.js';

const AGREED = phrase('You will be told when it is your turn. The Logbook can turn that off.');

/** Offers notifications. It does so in one game, and after that they are in the Logbook. */
export function NotifyOffer(): ReactNode {
  const can = useNotifiability();
  const [stage, setStage] = useState(() =>
    isNotified() || browserState.wasPushOffered.get() ? 'done' : 'offered',
  );
  const isShown = !!can && can !== 'no' && stage !== 'done';
  // Noted as it is drawn, since the page may be left before a later effect has run.
  useLayoutEffect(() => void (isShown && browserState.wasPushOffered.set(true)), [isShown]);

  function accept(): void {
    setStage(can === 'yes' ? 'done' : 'explaining');
    if (can === 'yes')
      void turnNotificationsOn()
        .then(() => t(AGREED), messageOf)
        .then(renewNotice);
  }

  return (
    isShown && (
      <>
        <Button onClick={accept}>{t('Notify me')}</Button>
        {stage === 'explaining' && (
          <Dialog title={t('Notifications')} onClose={() => setStage('done')}>
            <NotifySwitch />
          </Dialog>
        )}
      </>
    )
  );
}
