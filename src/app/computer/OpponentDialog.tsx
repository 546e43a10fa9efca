import type { Rules } from 'battleships';
import type { ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { Dialog } from '../controls/Dialog.js';
import { Ladder } from './Ladder.js';

/** The choice of opponent, where the screen has no room for it. */
export default function OpponentDialog({ rules, onClose }: { rules: Rules; onClose(): void }): ReactElement {
  return (
    <Dialog title={t('Your opponent')} closeLabel={t('Done')} onClose={onClose}>
      <Ladder rules={rules} />
    </Dialog>
  );
}
