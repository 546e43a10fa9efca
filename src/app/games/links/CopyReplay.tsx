import type { ReactElement } from 'react';
import { t } from '../../../languages/current.js';
import { forSharing } from '../../../text/linkCode.js';
import type { SavedGame } from '../game.js';
import { addressOf, Copy } from './Copy.js';
import { encodeGame } from './gameLinks.js';

/** Copies the link to a finished game's review. */
export function CopyReplay({ game, primary }: { game(): SavedGame; primary?: boolean }): ReactElement {
  return (
    <Copy
      label={t('Copy replay link')}
      title={t('A link to this game')}
      note={t('Whoever opens it sees every shot, and the ships')}
      primary={primary}
      text={() => addressOf(`/replay/${forSharing('game', encodeGame(game()))}`)}
    />
  );
}
