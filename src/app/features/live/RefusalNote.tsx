import type { ReactNode } from 'react';
import { messageOf, t } from '../../../languages/internal.js';
import type { Refusal } from '../../../live/internal.js';
import { takeUpdate } from '../../services/updates/updates.js';
import { Alarm, Button, Row } from '../../ui/controls.js';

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
