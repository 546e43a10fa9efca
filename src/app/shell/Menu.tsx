import { use, type ReactElement, type ReactNode } from 'react';
import { t } from '../../languages/current.js';
import { Note, Row, Stack } from '../../ui/controls.js';
import { Choices } from '../controls/Choices.js';
import { Dialog } from '../controls/Dialog.js';
import { Switch } from '../controls/Switch.js';
import { useClub } from '../server/club.js';
import { changeSettings, useSettings } from '../storage/settings.js';
import { LanguagePicker } from './LanguagePicker.js';
import { MenuEntry } from './MenuEntry.js';
import { MoreSettings } from './MoreSettings.js';
import { Navigation } from './Navigation.js';
import { SmallPrint } from './SmallPrint.js';

type MenuProps = {
  /** Whether it holds the links to the main screens, for which the page has no room. */
  hasScreens?: boolean;
  /** The Mute button, if the header has no room for it. */
  mute: ReactNode;
  onReset?(): void;
  onResign?(): void;
  onClose(): void;
};

/** The menu: more ways to play, then the ways out of this game, and then the settings. */
export default function Menu({ hasScreens, mute, onReset, onResign, onClose }: MenuProps): ReactElement {
  const { theme, computerPace, firesOnTap } = useSettings();
  const club = useClub().name;
  const closing = (act: () => void) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog title={t('Menu')} onClose={onClose}>
      {club && (
        <Note>
          <bdi>{club}</bdi>
        </Note>
      )}
      {hasScreens && <Navigation onNavigate={onClose} />}
      <Stack $gap={6}>
        <MenuEntry
          name={t('Sink my fleet')}
          note={t('Hide a fleet, and send a friend the link.')}
          href="/challenge"
          onClick={onClose}
        />
        <MenuEntry
          name={t('Adviser')}
          note={t('Where to fire in a game on paper or plastic.')}
          href="/adviser"
          onClick={onClose}
        />
        <MenuEntry
          name={t('How to play')}
          note={t('The rules and the controls.')}
          href="/help"
          onClick={onClose}
        />
      </Stack>
      {(onReset || onResign) && (
        <Stack $gap={6}>
          {onReset && (
            <MenuEntry
              name={t('Reset // verb: start the game again')}
              note={t('Clear the board and start afresh.')}
              onClick={closing(onReset)}
            />
          )}
          {onResign && (
            <MenuEntry
              name={t('Resign')}
              note={t('Give up this game, as a loss.')}
              onClick={closing(onResign)}
            />
          )}
        </Stack>
      )}
      {mute && <Row>{mute}</Row>}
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
      <SmallPrint onNavigate={onClose} />
    </Dialog>
  );
}
