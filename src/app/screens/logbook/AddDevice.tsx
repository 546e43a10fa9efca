import { useEffect, useState, type ReactElement } from 'react';
import { t } from '../../../languages/internal.js';
import type { PlayerReply } from '../../../live/internal.js';
import { RefusalNote } from '../../features/live/RefusalNote.js';
import { addressOf, copyText, ShareButton } from '../../features/sharing/Copy.js';
import { QrCode } from '../../features/sharing/QrCode.js';
import { Button, Field, Note, Row, Stack } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';

/** The link, the QR code and the short code by which another device joins this logbook. */
export function AddDevice({
  offer: { link, refusal },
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
  const address = link && !hasExpired && addressOf(`/link/${link.code}`);
  return (
    <Dialog title={t('Add a device')} onClose={onClose}>
      <RefusalNote refusal={refusal} />
      {hasExpired && <p role="alert">{t('That link has expired. Close this, and make another.')}</p>}
      {address && (
        <>
          <Row style={{ alignItems: 'start', gap: 14 }}>
            <QrCode text={address} label={t('The link as a QR code')} />
            <Stack $gap={4} style={{ flex: '1 1 150px' }}>
              <p>
                {t('Scan this with your other device. Or open its Logbook, choose I have a code, and type:')}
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
