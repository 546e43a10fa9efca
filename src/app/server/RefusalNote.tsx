import type { ReactNode } from 'react';
import { messageOf, t } from '../../languages/current.js';
import type { Refusal } from '../../live/replies.js';
import { Alarm, Button, Row } from '../../ui/controls.js';
import { takeUpdate } from '../shell/updates/updates.js';

/** Why the server refused, and for an old page the way to mend it. */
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
