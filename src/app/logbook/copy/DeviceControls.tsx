import { useState, type ReactNode } from 'react';
import { t } from '../../../languages/current.js';
import type { PlayerReply } from '../../../live/playerRequests.js';
import type { Refusal } from '../../../live/replies.js';
import { Button, Row, Stack } from '../../../ui/controls.js';
import { LinkButton } from '../../controls/controls.js';
import { Confirm } from '../../controls/Dialog.js';
import { NotifySwitch } from '../../online/notifications/NotifySwitch.js';
import { RefusalNote } from '../../server/RefusalNote.js';
import { AddDevice } from './AddDevice.js';
import { DeviceList } from './DeviceList.js';
import { eraseCopy, offerLink } from './devices.js';
import { useCopyStatus } from './syncing.js';

/** Linking and dropping devices, notifications, and deleting the server's copy. A static host has none of them. */
export function DeviceControls(): ReactNode {
  const { stage, isPlayer } = useCopyStatus();
  const [open, setOpen] = useState<'devices' | 'erasing' | null>(null);
  const [offer, setOffer] = useState<PlayerReply | 'asked'>();
  const [refusal, setRefusal] = useState<Refusal>();
  const close = (): void => setOpen(null);

  function addDevice(): void {
    if (offer) return;
    setOffer('asked');
    void offerLink().then(setOffer);
  }

  if (stage === 'unknown' || stage === 'static') return null;
  return (
    <Stack $gap={8}>
      <Row>
        {stage !== 'off' && (
          <Button aria-haspopup="dialog" onClick={addDevice}>
            {t('Add a device')}
          </Button>
        )}
        <LinkButton href="/link">{t('I have a code')}</LinkButton>
        {isPlayer && (
          <>
            <Button aria-haspopup="dialog" onClick={() => setOpen('devices')}>
              {t('Your devices')}
            </Button>
            <Button aria-haspopup="dialog" onClick={() => setOpen('erasing')}>
              {t('Delete the copy')}
            </Button>
          </>
        )}
      </Row>
      <RefusalNote refusal={refusal} />
      {isPlayer && <NotifySwitch />}
      {typeof offer === 'object' && <AddDevice offer={offer} onClose={() => setOffer(undefined)} />}
      {open === 'devices' && <DeviceList onClose={close} />}
      {open === 'erasing' && (
        <Confirm
          title={t('Delete all that the server holds?')}
          action={t('Delete it all')}
          onConfirm={() => eraseCopy().then(setRefusal)}
          onClose={close}
        >
          {t(
            'Each of your devices keeps the games that it has, and stops copying them. Any online game is given up.',
          )}
        </Confirm>
      )}
    </Stack>
  );
}
