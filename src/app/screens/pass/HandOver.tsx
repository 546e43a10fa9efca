import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Names } from '../../model/game.js';
import { Page } from '../../shell/Page.js';
import { Button, Column } from '../../ui/controls.js';

type HandOverProps = { names: Names; side: 0 | 1; purpose: string; onCancel(): void; children: ReactNode };

/** Keeps its children out of the page until their owner says that the other has looked away. */
export function HandOver({ names, side, purpose, onCancel, children }: HandOverProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    // A browser keeps the page as it was left, for Back to show.
    const cover = (): void => flushSync(() => setOpen(false));
    addEventListener('pagehide', cover);
    return () => removeEventListener('pagehide', cover);
  }, []);
  if (isOpen) return children;
  return (
    <Page title={`Over to ${names[side]}`} headed inBattle>
      <Column style={{ textAlign: 'center', paddingTop: '10dvh' }}>
        <h1>Over to {names[side]}</h1>
        <p>
          {names[1 - side]}, look away: {names[side]} is about {purpose}.
        </p>
        <Button $primary onClick={() => setOpen(true)}>
          I am {names[side]}
        </Button>
        <Button $quiet onClick={onCancel}>
          Cancel
        </Button>
      </Column>
    </Page>
  );
}
