import { useState, type ReactNode } from 'react';
import { t } from '../../languages/current.js';
import type { Person } from '../../live/fields.js';
import { CHAT_LINES, type ChatLine } from '../../live/requests.js';
import { Button, Row } from '../../ui/controls.js';
import { Dialog } from '../controls/Dialog.js';
import { Switch } from '../controls/Switch.js';
import { changeSettings, useSettings } from '../storage/settings.js';
import { wordsFor } from './chatLines.js';

/** Offers the chat lines, and the way to mute the other's. A computer or a bot reads none, so it is offered none. */
export function SayButton({ to, onSay }: { to: Person; onSay(line: ChatLine): void }): ReactNode {
  const [open, setOpen] = useState(false);
  const { phrasesMuted } = useSettings();
  if (to.computer || to.isBot) return null;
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
