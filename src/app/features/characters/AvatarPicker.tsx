import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { AVATAR_IDS } from '../../model/cast.js';
import { capitalised } from '../../model/words.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
import { Choices } from '../../ui/Choices.js';
import { Spoken } from '../../ui/controls.js';
import { Portrait } from './Portrait.js';

const Faces = styled.div`
  && label {
    justify-content: center;
    gap: 0;
    padding-inline: 0;
  }
`;

const OPTIONS = AVATAR_IDS.map((id) => ({
  value: id,
  label: <Spoken>{capitalised(id)}</Spoken>,
  picture: <Portrait who={id} size={38} />,
}));

/** Lets the player choose a face. */
export default function AvatarPicker(): ReactElement {
  const { avatar } = useSettings();
  return (
    <Faces>
      <Choices
        legend="Your avatar"
        least={44}
        options={OPTIONS}
        value={avatar}
        onChange={(next) => changeSettings({ avatar: next })}
      />
    </Faces>
  );
}
