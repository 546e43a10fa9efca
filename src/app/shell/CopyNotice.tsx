import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { rich, t } from '../../languages/current.js';
import { Button } from '../../ui/controls.js';
import { CRAMPED } from '../controls/media.js';
import { browserState } from '../storage/browserState.js';
import { GameNotice, Notice } from './Notice.js';

/** Two lines of it fit the height that a board gives up for a notice. */
const Calm = styled(Notice)`
  padding-block: 0;
  border-color: var(--odds);
  font-size: clamp(12px, 3.6vw, 14px);
  line-height: 1.25;

  && a {
    color: inherit;
    white-space: nowrap;
  }

  button {
    flex: none;
    min-height: 38px;
  }

  /* The smallest phones have room for one notice, and this one can wait once it has been seen. */
  @media ${CRAMPED} {
    ${GameNotice} ~ &[data-seen='true'] {
      display: none;
    }
  }
`;

const dismiss = (): void => browserState.copyNotice.set('dismissed');

function markSeen(): void {
  if (!browserState.copyNotice.get()) browserState.copyNotice.set('seen');
}

/**
 * Says that games are copied to the server. It is on every screen until the player has pressed something beside it,
 * and stays on that one, so that no board moves. After that it shows only between games, until it is dismissed.
 */
export function CopyNotice({ betweenGames }: { betweenGames: boolean }): ReactNode {
  const [isNew] = useState(() => !browserState.copyNotice.get());
  useEffect(() => {
    const presses = ['pointerdown', 'keydown', 'click'];
    for (const type of presses) addEventListener(type, markSeen, true);
    return () => presses.forEach((type) => removeEventListener(type, markSeen, true));
  }, []);
  if (!isNew && !betweenGames) return null;
  return (
    <Calm role="note" data-seen={!isNew}>
      <p id="copy-notice">
        {rich('Your games are copied to this site’s server. <a>What is kept</a>', {
          a: (text) => (
            <Link href="/privacy" onClick={dismiss}>
              {text}
            </Link>
          ),
        })}
      </p>
      <Button $quiet aria-describedby="copy-notice" onClick={dismiss}>
        {t('OK // I have read this')}
      </Button>
    </Calm>
  );
}
