import { formatCoord } from 'battleships';
import type { ReactNode } from 'react';
import { plural } from '../../model/words.js';
import { useSettings } from '../../services/storage/settings.js';
import { Button } from '../../ui/controls.js';
import { useCompact } from '../../ui/media.js';
import { squareInPlay } from '../boards/BoardFrame.js';
import type { Aim } from './useAim.js';

function wordsFor({ squares, lacking, isVolley }: Aim, firesOnTap: boolean): string {
  if (lacking > 0)
    return isVolley ? `${plural(lacking, 'shot')} to aim` : firesOnTap ? 'Tap to fire' : 'Tap to aim';
  return `Fire ${squares.length > 1 ? plural(squares.length, 'shot') : formatCoord(squares[0]!)}`;
}

/** Fires at the squares aimed at. On a large screen, where a click fires, it shows only when it is of use. */
export function FireButton({ aim, ready }: { aim: Aim; ready: boolean }): ReactNode {
  const compact = useCompact();
  const { firesOnTap } = useSettings();
  if (!compact && !aim.isVolley && aim.lacking > 0) return null;
  function fire(): void {
    if (aim.lacking > 0) return;
    if (!compact) squareInPlay(aim.squares.at(-1)!)?.focus();
    aim.fire();
  }
  return (
    <Button $primary aria-disabled={aim.lacking > 0 || !ready} onClick={fire}>
      {wordsFor(aim, firesOnTap)}
    </Button>
  );
}
