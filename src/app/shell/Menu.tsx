import { use, type ReactElement, type ReactNode } from 'react';
import { changeSettings, useSettings } from '../services/storage/settings.js';
import { Choices } from '../ui/Choices.js';
import { LinkButton, Row } from '../ui/controls.js';
import { Dialog } from '../ui/Dialog.js';
import { MoreSettings } from './MoreSettings.js';

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'day', label: 'Day' },
  { value: 'night', label: 'Night' },
] as const;

/** The settings, under whatever the header had no room for. */
export default function Menu({ onClose, children }: { onClose(): void; children: ReactNode }): ReactElement {
  const { theme } = useSettings();
  return (
    <Dialog title="Menu" onClose={onClose}>
      {children}
      <Choices
        legend="Theme"
        least={70}
        options={THEMES}
        value={theme}
        onChange={(next) => changeSettings({ theme: next })}
      />
      {use(MoreSettings)}
      <Row>
        <LinkButton href="/help" onClick={onClose}>
          How to play
        </LinkButton>
        <LinkButton href="/challenge" onClick={onClose}>
          Sink my fleet
        </LinkButton>
        <LinkButton href="/adviser" onClick={onClose}>
          Adviser
        </LinkButton>
        <LinkButton href="/embed" onClick={onClose}>
          Embed
        </LinkButton>
      </Row>
    </Dialog>
  );
}
