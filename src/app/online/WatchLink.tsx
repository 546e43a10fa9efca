import { useState, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import type { RemotePlayer } from '../../live/RemotePlayer.js';
import type { Reply } from '../../live/replies.js';
import type { LiveState } from '../../live/state.js';
import { Button } from '../../ui/controls.js';
import { Dialog } from '../controls/Dialog.js';
import { LinkToSend } from '../games/links/LinkToSend.js';
import { NO_ANSWER } from '../server/post.js';
import { RefusalNote } from '../server/RefusalNote.js';

/** Whether a game is one that its players may let others watch. */
export const isBetweenFriends = ({ withAnyone, tournament }: LiveState): boolean =>
  !withAnyone && !tournament;

/** Hands out the link by which others can watch a game between friends. */
export function WatchLink({ seat }: { seat: RemotePlayer }): ReactElement {
  const [reply, setReply] = useState<Reply>();
  return (
    <>
      <Button
        aria-haspopup="dialog"
        onClick={async () => setReply((await seat.share()) ?? { refusal: NO_ANSWER })}
      >
        {t('Watch link // a link by which others can watch')}
      </Button>
      {reply && (
        <Dialog title={t('Let others watch')} onClose={() => setReply(undefined)}>
          <RefusalNote refusal={reply.refusal} />
          {reply.code && (
            <LinkToSend label={t('Link to watch')} route={`/watch/${reply.code}`}>
              {t('They see only what you both know, and you both see that they are there.')}
            </LinkToSend>
          )}
        </Dialog>
      )}
    </>
  );
}
