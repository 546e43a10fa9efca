import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { phrase, type Phrase } from '../../../domain/support/phrase.js';
import { t } from '../../../languages/current.js';
import { Spoken } from '../../../ui/controls.js';
import { Choices } from '../../controls/Choices.js';
import { changeSettings, useSettings } from '../../storage/settings.js';
import { AVATAR_IDS, type AvatarId } from './cast.js';
import { Portrait } from './Portrait.js';

const Faces = styled.div`
  && label {
    justify-content: center;
    gap: 0;
    padding-inline: 0;
  }
`;

const TITLES: Record<AvatarId, Phrase> = {
  skipper: phrase('Skipper // an avatar'),
  navigator: phrase('Navigator // an avatar'),
  bosun: phrase('Bosun // an avatar'),
  pilot: phrase('Pilot // an avatar: a ship’s pilot'),
  engineer: phrase('Engineer // an avatar'),
};

/** Lets the player choose a face. */
export default function AvatarPicker(): ReactElement {
  const { avatar } = useSettings();
  const options = AVATAR_IDS.map((id) => ({
    value: id,
    label: <Spoken>{t(TITLES[id])}</Spoken>,
    picture: <Portrait who={id} size={38} />,
  }));
  return (
    <Faces>
      <Choices
        legend={t('Your avatar')}
        least={44}
        options={options}
        value={avatar}
        onChange={(next) => changeSettings({ avatar: next })}
      />
    </Faces>
  );
}
