import { use, type ReactElement, type ReactNode } from 'react';
import { t } from '../../languages/current.js';
import { Row } from '../../ui/controls.js';
import { Choices } from '../controls/Choices.js';
import { LinkButton } from '../controls/controls.js';
import { Dialog } from '../controls/Dialog.js';
import { Switch } from '../controls/Switch.js';
import { changeSettings, useSettings } from '../storage/settings.js';
import { LanguagePicker } from './LanguagePicker.js';
import { MoreSettings } from './MoreSettings.js';

/** The menu: the links and tools that do not fit in the header, and then the settings. */
export default function Menu({ onClose, children }: { onClose(): void; children: ReactNode }): ReactElement {
  const { theme, computerPace, firesOnTap } = useSettings();
  return (
    <Dialog title={t('Menu')} onClose={onClose}>
      {children}
      <LanguagePicker />
      <Choices
        legend={t('Theme')}
        least={70}
        options={[
          { value: 'system', label: t('System // a theme') },
          { value: 'day', label: t('Day // a theme') },
          { value: 'night', label: t('Night // a theme') },
        ]}
        value={theme}
        onChange={(next) => changeSettings({ theme: next })}
      />
      <Choices
        legend={t('The computer’s pace')}
        least={70}
        options={[
          { value: 'quick', label: t('Quick // a pace') },
          { value: 'steady', label: t('Steady // a pace') },
          { value: 'slow', label: t('Slow // a pace') },
        ]}
        value={computerPace}
        onChange={(next) => changeSettings({ computerPace: next })}
      />
      <Switch
        label={t('Fire with one tap')}
        checked={firesOnTap}
        onChange={(on) => changeSettings({ firesOnTap: on })}
      />
      {use(MoreSettings)}
      <Row>
        <LinkButton href="/help" onClick={onClose}>
          {t('How to play')}
        </LinkButton>
        <LinkButton href="/challenge" onClick={onClose}>
          {t('Sink my fleet')}
        </LinkButton>
        <LinkButton href="/adviser" onClick={onClose}>
          {t('Adviser')}
        </LinkButton>
      </Row>
    </Dialog>
  );
}
