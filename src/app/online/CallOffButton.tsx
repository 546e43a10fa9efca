import { useState, type ReactElement, type ReactNode } from 'react';
import { t } from '../../languages/current.js';
import { Button } from '../../ui/controls.js';
import { Confirm } from '../controls/Dialog.js';

/** Calls a game off, after asking. The children say what will follow. */
export function CallOffButton({
  onCallOff,
  children,
}: {
  onCallOff(): void;
  children: ReactNode;
}): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('Call it off')}
      </Button>
      {isAsking && (
        <Confirm
          title={t('Call this game off?')}
          action={t('Call it off')}
          onConfirm={onCallOff}
          onClose={() => setAsking(false)}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}
