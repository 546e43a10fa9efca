import type { ReactNode } from 'react';
import { squareIn } from '../../../react/grid/Cell.js';
import { fireWords, type Aim } from '../../../ui/battle/useAim.js';
import { Button } from '../../../ui/controls.js';
import { useCompact } from '../../controls/media.js';

/** Fires at the squares aimed at. On a large screen, where a click fires, it shows only when it is of use. */
export function FireButton({ aim, ready }: { aim: Aim; ready: boolean }): ReactNode {
  const compact = useCompact();
  if (!compact && !aim.isVolley && aim.lacking > 0) return null;
  function fire(): void {
    if (aim.lacking > 0) return;
    if (!compact) squareIn(document.querySelector('[data-focus-home]'), aim.squares.at(-1)!)?.focus();
    aim.fire();
  }
  return (
    <Button $primary aria-disabled={aim.lacking > 0 || !ready} onClick={fire}>
      {fireWords(aim)}
    </Button>
  );
}
