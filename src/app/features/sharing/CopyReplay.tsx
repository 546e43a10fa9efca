import type { ReactElement } from 'react';
import { forSharing } from '../../services/links/code.js';
import { encodeGame } from '../../services/links/gameLinks.js';
import type { PlayedGame } from '../../services/storage/games.js';
import { Copy, addressOf } from './Copy.js';

/** Copies the link to a finished game's review. */
export function CopyReplay({ game, primary }: { game(): PlayedGame; primary?: boolean }): ReactElement {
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
