import { use, type ReactElement, type ReactNode } from 'react';
import { capitalised } from '../model/words.js';
import { changeSettings, useSettings } from '../services/storage/settings.js';
import { Choices } from '../ui/Choices.js';
import { LinkButton, Row } from '../ui/controls.js';
import { Dialog } from '../ui/Dialog.js';
import { Switch } from '../ui/Switch.js';
import { MoreSettings } from './MoreSettings.js';

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'day', label: 'Day' },
  { value: 'night', label: 'Night' },
] as const;

const COMPUTER_PACES = (['quick', 'steady', 'slow'] as const).map((value) => ({
  value,
  label: capitalised(value),
}));

/** The settings, under whatever the header had no room for. */
export default function Menu({ onClose, children }: { onClose(): void; children: ReactNode }): ReactElement {
  const { theme, computerPace, firesOnTap } = useSettings();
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
      <Choices
        legend="The computer’s pace"
        least={70}
        options={COMPUTER_PACES}
        value={computerPace}
        onChange={(next) => changeSettings({ computerPace: next })}
      />
      <Switch
        label="Fire with one tap"
        checked={firesOnTap}
        onChange={(on) => changeSettings({ firesOnTap: on })}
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
      </Row>
    </Dialog>
  );
}
