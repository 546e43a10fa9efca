import { useState, type ComponentProps, type ReactElement } from 'react';
import { useToday } from '../../play/useToday.js';
import { Calendar } from '../../ui/Calendar.js';
import { Button, Note, Row } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';

type DailyBarProps = Pick<ComponentProps<typeof Calendar>, 'hrefOf' | 'markOf'>;

/** The way to past dates. */
export function DailyBar(calendar: DailyBarProps): ReactElement {
  const [open, setOpen] = useState(false);
  const now = useToday();
  return (
    <Row>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Calendar
      </Button>
      {open && (
        <Dialog title="Past dates" onClose={() => setOpen(false)}>
          <Calendar until={now} {...calendar} />
          <Note>Any past date can be played. It does not count for your streak.</Note>
        </Dialog>
      )}
    </Row>
  );
}
