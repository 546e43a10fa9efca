import { useState, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { CHAT_LINES, type ChatLine } from '../../live/requests.js';
import { Button, Row } from '../../ui/controls.js';
import { Dialog } from '../controls/Dialog.js';
import { Switch } from '../controls/Switch.js';
import { changeSettings, useSettings } from '../storage/settings.js';
import { wordsFor } from './chatLines.js';

/** Offers the chat lines, and the way to mute the other's. */
export function SayButton({ onSay }: { onSay(line: ChatLine): void }): ReactElement {
  const [open, setOpen] = useState(false);
  const { phrasesMuted } = useSettings();
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('Say // a button: send a set phrase')}
      </Button>
      {open && (
        <Dialog title={t('Say something')} onClose={() => setOpen(false)}>
          <Row>
            {CHAT_LINES.map((line) => (
              <Button key={line} onClick={() => (onSay(line), setOpen(false))}>
                {wordsFor(line)}
              </Button>
            ))}
          </Row>
          <Switch
            label={t('Mute their phrases')}
            checked={phrasesMuted}
            onChange={(on) => changeSettings({ phrasesMuted: on })}
          />
        </Dialog>
      )}
    </>
  );
}
