import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { sentences, t } from '../../../languages/current.js';
import type { Device, PlayerReply } from '../../../live/playerRequests.js';
import type { Refusal } from '../../../live/replies.js';
import { Button, HeadingRow, Note, Row, Stack } from '../../../ui/controls.js';
import { dateAt } from '../../../ui/today.js';
import { Confirm, Dialog } from '../../controls/Dialog.js';
import { post } from '../../server/post.js';
import { RefusalNote } from '../../server/RefusalNote.js';
import { placeOnIos } from '../../shell/homeScreen.js';
import { formatDate } from '../../support/calendar.js';
import { leaveComputer } from './devices.js';
import { deviceTitle } from './deviceTitle.js';

/** The player's devices, and the ways to drop another or to leave this one. */
export function DeviceList({ onClose }: { onClose(): void }): ReactElement {
  const [{ devices = [], held, refusal }, setReply] = useState<PlayerReply>({});
  const [isLeaving, setLeaving] = useState(false);
  const [dropping, setDropping] = useState<Device>();
  const list = useCallback(() => post({ type: 'devices' }).then(setReply), []);
  useEffect(() => void list(), [list]);
  const fail = (why?: Refusal): void => why && setReply({ devices, held, refusal: why });

  return (
    <Dialog title={t('Your devices')} onClose={onClose}>
      <RefusalNote refusal={refusal} />
      <Stack as="ul" $gap={6} aria-label={t('Devices')} style={{ listStyle: 'none' }}>
        {devices.map(({ id, name, seenAt, isThis }, i) => (
          <HeadingRow as="li" key={id} style={{ alignItems: 'center' }}>
            <div>
              <b>
                <bdi>{deviceTitle(name)}</bdi>
              </b>{' '}
              <Note>
                {isThis
                  ? t('This one // device')
                  : t('Last seen {date}', { date: formatDate(dateAt(seenAt)) })}
              </Note>
            </div>
            {!isThis && (
              <Button
                aria-label={t('Drop {device} // verb: unlink', { device: deviceTitle(name) })}
                aria-haspopup="dialog"
                onClick={() => setDropping(devices[i])}
              >
                {t('Drop // verb: unlink a device')}
              </Button>
            )}
          </HeadingRow>
        ))}
      </Stack>
      {held && (
        <>
          <Note>
            {t(
              'The server holds {size, number} kB of your logbook. A dropped device keeps the games that it has, but hears of no more and cannot take your seats.',
              { size: Math.ceil(held.bytes / 1000) },
            )}
          </Note>
          <Row>
            <Button aria-haspopup="dialog" onClick={() => setLeaving(true)}>
              {t('Leave this computer')}
            </Button>
          </Row>
        </>
      )}
      {dropping && (
        <Confirm
          title={t('Drop {device}? // verb: unlink', { device: deviceTitle(dropping.name) })}
          action={t('Drop // verb: unlink a device')}
          onConfirm={() =>
            post({ type: 'drop', device: dropping.id }).then((reply) =>
              reply.refusal ? fail(reply.refusal) : list(),
            )
          }
          onClose={() => setDropping(undefined)}
        >
          {t(
            'It keeps the games that it has, but hears of no more and cannot take your seats. You can link it again. // it: a device',
          )}
        </Confirm>
      )}
      {isLeaving && (
        <Confirm
          title={t('Leave this computer?')}
          action={t('Leave nothing here')}
          onConfirm={() => leaveComputer().then(fail)}
          onClose={() => setLeaving(false)}
        >
          {sentences(
            placeOnIos() &&
              t(
                'Safari and the Home Screen app can count as one device. If so, this leaves both. // this: Leave this computer',
              ),
            devices.length > 1
              ? t('All that is yours is taken off this browser. Your other devices keep it.')
              : t(
                  'This is your only device, so your logbook will be gone for good, and any online game given up. To keep them, add a device or export first.',
                ),
          )}
        </Confirm>
      )}
    </Dialog>
  );
}
