import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../languages/current.js';
import { Button } from '../../ui/controls.js';
import { Column } from '../controls/controls.js';
import type { Names } from '../games/game.js';
import { Page } from '../shell/Page.js';

type HandOverProps = {
  names: Names;
  side: 0 | 1;
  purpose: 'hide' | 'look';
  /** Something for both to read meanwhile. */
  note?: ReactNode;
  onCancel(): void;
  children: ReactNode;
};

/** Keeps its children out of the page until their owner says that the other has looked away. */
export function HandOver({ names, side, purpose, note, onCancel, children }: HandOverProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    // A browser keeps the page as it was left, for Back to show.
    const cover = (): void => flushSync(() => setOpen(false));
    addEventListener('pagehide', cover);
    return () => removeEventListener('pagehide', cover);
  }, []);
  if (isOpen) return children;
  const values = { name: names[side], other: names[1 - side]! };
  const title = t('Over to {name} // hand the device over', values);
  return (
    <Page title={title} headed inBattle>
      <Column style={{ textAlign: 'center', paddingTop: '10dvh' }}>
        <h1>{title}</h1>
        <p>
          {purpose === 'hide'
            ? t('{other}, look away: {name} is about to hide a fleet.', values)
            : t('{other}, look away: {name} is about to look at a hidden fleet.', values)}
        </p>
        <Button $primary onClick={() => setOpen(true)}>
          {t('I am {name}', values)}
        </Button>
        <Button $quiet onClick={onCancel}>
          {t('Cancel')}
        </Button>
        {note}
      </Column>
    </Page>
  );
}
