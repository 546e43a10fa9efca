import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ROSTER, type OpponentId } from '../../ai/roster.js';
import type { Phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import { Caption, offScreen } from '../../ui/controls.js';
import { COMPACT, useCompact } from '../controls/media.js';
import { Portrait } from '../games/characters/Portrait.js';

const Speech = styled.div`
  display: flex;
  align-items: center;
  gap: 12px;

  svg {
    flex: none;
  }

  q {
    display: block;
    font: italic 18px/1.25 var(--serif);
  }

  @media ${COMPACT} {
    ${Caption} {
      ${offScreen}
    }

    q {
      font-size: 15px;
    }
  }
`;

/** A character, and what they say. */
export function Briefing({ speaker, words }: { speaker: OpponentId; words: Phrase }): ReactElement {
  return (
    <Speech>
      <Portrait who={speaker} size={useCompact() ? 42 : 60} />
      <p>
        <Caption>{t(ROSTER[speaker].title)}</Caption> <q>{t(words)}</q>
      </p>
    </Speech>
  );
}
