import { useEffect, useState, type ReactNode } from 'react';
import { messageOf, t } from '../../../languages/current.js';
import { Alarm, Note, Stack } from '../../../ui/controls.js';
import { Switch } from '../../controls/Switch.js';
import { useStored } from '../../storage/Collection.js';
import { isNotified, notifiability, turnNotificationsOff, turnNotificationsOn } from './notifications.js';

/** Whether this browser can be notified, once that is known. */
export function useNotifiability(): Awaited<ReturnType<typeof notifiability>> | undefined {
  const [answer, setAnswer] = useState<Awaited<ReturnType<typeof notifiability>>>();
  useEffect(() => void notifiability().then(setAnswer, () => setAnswer('no')), []);
  return answer;
}

/** Turns this device's notifications on and off, where it can have them. */
export function NotifySwitch(): ReactNode {
  const [can, isOn] = [useNotifiability(), useStored(isNotified)];
  const [isAsking, setAsking] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function turn(on: boolean): Promise<void> {
    setAsking(on);
    setProblem(undefined);
    await (on ? turnNotificationsOn() : turnNotificationsOff()).catch((error) =>
      setProblem(messageOf(error)),
    );
    setAsking(false);
  }

  if (can === 'from-home-screen')
    return (
      <Note>
        {t(
          'An iPhone or iPad notifies only from its Home Screen. Choose Share, then Add to Home Screen. Open the app from there, and turn notifications on in its Logbook.',
        )}
      </Note>
    );
  return (
    can === 'yes' && (
      <Stack $gap={2}>
        <Switch label={t('Notify me on this device')} checked={isOn || isAsking} onChange={turn} />
        <Note>
          {t(
            'Of your turn, a friend joining, a rematch and a result, when you are not looking at that game. // what you are notified of',
          )}
        </Note>
        {problem && <Alarm role="alert">{problem}</Alarm>}
      </Stack>
    )
  );
}
