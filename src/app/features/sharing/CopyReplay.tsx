import type { ReactElement } from 'react';
import type { SavedGame } from '../../model/game.js';
import { forSharing } from '../../../puzzle/internal.js';
import { encodeGame } from '../../services/links/gameLinks.js';
import { addressOf, Copy } from './Copy.js';

/** Copies the link to a finished game's review. */
export function CopyReplay({ game, primary }: { game(): SavedGame; primary?: boolean }): ReactElement {
  return (
    <Copy
      label="Copy replay link"
      title="A link to this game"
      note="Whoever opens it sees every shot, and the ships"
      primary={primary}
      text={() => addressOf(`/replay/${forSharing('game', encodeGame(game()))}`)}
    />
  );
}
