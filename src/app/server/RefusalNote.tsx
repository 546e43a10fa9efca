import type { ReactNode } from 'react';
import { messageOf, t } from '../../languages/current.js';
import type { Refusal } from '../../live/replies.js';
import { Alarm, Button, Row } from '../../ui/controls.js';
import { takeUpdate } from '../shell/serviceWorker/updates.js';

/** Shows why the server refused. If the page is out of date, it also offers Reload. */
export function RefusalNote({ refusal }: { refusal?: Refusal | null }): ReactNode {
  return (
    refusal && (
      <Row>
        <Alarm role="alert">{messageOf(refusal)}</Alarm>
        {refusal.code === 'outdated' && <Button onClick={takeUpdate}>{t('Reload')}</Button>}
      </Row>
    )
  );
}
