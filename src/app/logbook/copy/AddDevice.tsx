import { useEffect, useState, type ReactElement } from 'react';
import { t } from '../../../languages/current.js';
import type { Device, PlayerReply } from '../../../live/playerRequests.js';
import { Button, Note, Row, Stack } from '../../../ui/controls.js';
import { Field } from '../../controls/controls.js';
import { Dialog } from '../../controls/Dialog.js';
import { addressOf, copyText, ShareButton } from '../../games/links/Copy.js';
import { QrCode } from '../../games/links/QrCode.js';
import { post } from '../../server/post.js';
import { RefusalNote } from '../../server/RefusalNote.js';
import { deviceTitle } from './deviceTitle.js';
import { syncNow } from './syncing.js';

const POLL_MS = 2000;

/** The device that has joined since these were listed. It is looked for only while `known` is given. */
function useNewDevice(known?: readonly Device[]): Device | undefined {
  const [found, setFound] = useState<Device>();
  useEffect(() => {
    if (!known || found) return;
    const timer = setInterval(async () => {
      const { devices } = await post({ type: 'devices' });
      const added = devices?.find(({ id }) => !known.some((each) => each.id === id));
      if (!added) return;
      setFound(added);
      void syncNow();
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [known, found]);
  return found;
}

/** The link, the QR code and the short code by which another device joins this logbook. */
export function AddDevice({
  offer: { link, devices, refusal },
  onClose,
}: {
  offer: PlayerReply;
  onClose(): void;
}): ReactElement {
  const [outcome, setOutcome] = useState('');
  const [hasExpired, setExpired] = useState(false);
  useEffect(() => {
    const timer = link && setTimeout(setExpired, link.msLeft, true);
    return () => clearTimeout(timer);
  }, [link]);
  const added = useNewDevice(hasExpired ? undefined : devices);
  const address = link && !hasExpired && !added && addressOf(`/link/${link.code}`);
  return (
    <Dialog title={t('Add a device')} onClose={onClose}>
      <RefusalNote refusal={refusal} />
      {added && (
        <p role="alert">
          {t('{device} is now linked. Both devices share one logbook.', { device: deviceTitle(added.name) })}
        </p>
      )}
      {hasExpired && !added && (
        <p role="alert">{t('That link has expired. Close this, and make another.')}</p>
      )}
      {address && (
        <>
          <Row style={{ alignItems: 'start', gap: 14 }}>
            <QrCode text={address} label={t('The link as a QR code')} />
            <Stack $gap={4} style={{ flex: '1 1 150px' }}>
              <p>
                {t(
                  'Scan this with your other device. Or open its Logbook, choose Devices and storage, then I have a code, and type:',
                )}
              </p>
              <b style={{ font: '600 22px var(--sans)', letterSpacing: '0.06em' }}>
                <bdi dir="ltr" translate="no">
                  {link.shortCode.replace(/..../, '$& ')}
                </bdi>
              </b>
            </Stack>
          </Row>
          <Field>
            {t('Device link')}
            <input readOnly dir="ltr" value={address} onFocus={(event) => event.target.select()} />
          </Field>
          <Row>
            <Button $primary onClick={() => copyText(address).then(setOutcome)}>
              {t('Copy // verb')}
            </Button>
            <ShareButton text={address} />
            <Note role="status">{outcome}</Note>
          </Row>
          <Note>
            {t(
              'It works once, for ten minutes. Whoever uses it gets your logbook and your seats, so keep it to yourself.',
            )}
          </Note>
        </>
      )}
    </Dialog>
  );
}
