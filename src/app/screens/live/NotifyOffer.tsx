import { useEffect, useState, type ReactNode } from 'react';
import { messageOf, t } from '../../../languages/current.js';
import { phrase } from '../../../domain/phrase.js';
import { NotifySwitch, useNotifiability } from '../../features/live/NotifySwitch.js';
import { isNotified, turnNotificationsOn } from '../../services/server/notifications.js';
import { renewNotice } from '../../services/notices.js';
import { privateStorage } from '../../services/storage/SafeStorage.js';
import { Button } from '../../../widgets/controls.js';
import { Dialog } from '../../ui/Dialog.js';

const AGREED = phrase('You will be told when it is your turn. The Logbook can turn that off.');

/** Offers notifications. It does so in one game, and after that they are in the Logbook. */
export function NotifyOffer(): ReactNode {
  const can = useNotifiability();
  const [stage, setStage] = useState(() =>
    isNotified() || privateStorage.get('push-offered') ? 'done' : 'offered',
  );
  const isShown = !!can && can !== 'no' && stage !== 'done';
  useEffect(() => void (isShown && privateStorage.set('push-offered', 'yes')), [isShown]);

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
