import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { messageOf, sentences, t } from '../../../languages/current.js';
import type { Refusal } from '../../../live/replies.js';
import { Button, Row, Stack } from '../../../ui/controls.js';
import { RefusalNote } from '../../server/RefusalNote.js';
import { browserState } from '../../storage/browserState.js';
import { timeAgo } from '../../support/calendar.js';
import { resumeCopying } from './devices.js';
import { useCopyStatus, type CopyStatus } from './syncing.js';

function whereKept({ stage, refused, refusal }: CopyStatus): string {
  const copiedAt = browserState.copiedAt.get();
  const when = { copied: !!copiedAt, ago: timeAgo(copiedAt) };
  switch (stage) {
    case 'unknown':
      return t('Your games are kept in this browser.');
    case 'static':
      return t(
        'Your games are kept only in this browser: this site has no server. Safari clears it after seven days away, so export them to be sure.',
      );
    case 'unneeded':
      return t(
        'Once you play, your games are kept in this browser and copied to this site’s server, with no sign-up.',
      );
    case 'off':
      return t(
        'Your games are kept only in this browser: the server’s copy was deleted, or this device was dropped.',
      );
    case 'behind':
      return sentences(
        copiedAt
          ? t('Your games are kept in this browser, and last copied {ago} to this site’s server.', when)
          : t('Your games are kept in this browser, and not copied yet to this site’s server.'),
        messageOf(refusal),
      );
    case 'kept':
      return sentences(
        refused
          ? t(
              'Your games are kept in this browser and on this site’s server, {copied, select, true {last copied {ago}} other {not copied yet}}, but for {count, plural, other {# that it has no room for}}.',
              { ...when, count: refused },
            )
          : t(
              'Your games are kept in this browser and on this site’s server, {copied, select, true {last copied {ago}} other {not copied yet}}.',
              when,
            ),
        t('It holds your games, puzzles, layouts and name, until you delete the copy. // it: the server'),
      );
  }
}

/** Where the logbook is kept, how the server's copy stands, and the way back if copying has stopped. */
export function ServerCopy(): ReactElement {
  const status = useCopyStatus();
  const [refusal, setRefusal] = useState<Refusal>();
  return (
    <Stack $gap={8}>
      <p style={{ maxWidth: '44em' }}>
        {whereKept(status)} <Link href="/privacy">{t('What is kept')}</Link>
      </p>
      <RefusalNote refusal={refusal} />
      {status.stage === 'off' && (
        <Row>
          <Button onClick={() => resumeCopying().then(setRefusal)}>{t('Keep a copy again')}</Button>
        </Row>
      )}
    </Stack>
  );
}
