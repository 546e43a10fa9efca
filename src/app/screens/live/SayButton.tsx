import { useState, type ReactElement } from 'react';
import { PHRASES, type Phrase } from '../../../live/internal.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
import { Button, Row } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';
import { Switch } from '../../ui/Switch.js';

/** Offers the set phrases, and the way to mute the other's. */
export function SayButton({ onSay }: { onSay(phrase: Phrase): void }): ReactElement {
  const [open, setOpen] = useState(false);
  const { phrasesMuted } = useSettings();
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Say
      </Button>
      {open && (
        <Dialog title="Say something" onClose={() => setOpen(false)}>
          <Row>
            {PHRASES.map((phrase) => (
              <Button key={phrase} onClick={() => (onSay(phrase), setOpen(false))}>
                {phrase}
              </Button>
            ))}
          </Row>
          <Switch
            label="Mute their phrases"
            checked={phrasesMuted}
            onChange={(on) => changeSettings({ phrasesMuted: on })}
          />
        </Dialog>
      )}
    </>
  );
}
