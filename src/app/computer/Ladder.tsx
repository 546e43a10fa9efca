import type { Rules } from 'battleships';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Card, Note, Stack } from '../../ui/controls.js';
import { lazyExtra } from '../controls/lazyExtra.js';
import { COMPACT } from '../controls/media.js';
import { isLearner, OPPONENT_IDS } from '../../ai/roster.js';
import { OPPONENTS } from '../games/characters/cast.js';
import { OPPONENT_FACES } from '../games/characters/opponentFaces.js';
import { Roundel } from '../games/characters/Roundel.js';
import { changeSettings, useSettings } from '../storage/settings.js';
import { AdmiralNote } from './AdmiralNote.js';

const Panel = styled(Card)`
  container-type: inline-size;
  gap: 12px;
  padding: clamp(12px, 2.2dvh, 28px) 20px clamp(8px, 1.6dvh, 22px);

  h2 {
    font-size: clamp(24px, 3.8dvh, 38px);
  }

  q {
    font: italic 18px/1.25 var(--serif);
  }

  @media ${COMPACT} {
    padding-inline: 10px;
  }
`;

const Chosen = styled.div`
  display: flex;
  align-items: center;
  gap: 18px;

  svg {
    width: clamp(72px, min(14dvh, 20vw), 170px);
    height: auto;
  }
`;

const Rungs = styled.div`
  display: grid;
  grid-template-columns: repeat(6, auto);
  padding-top: 12px;
  border-top: 1px solid var(--rule);

  @container (max-width: 345px) {
    grid-template-columns: repeat(3, 1fr);
  }

  label {
    position: relative;
    display: grid;
    justify-items: center;
    align-content: start;
    font-size: clamp(12px, 3.4vw, 15px);
    text-align: center;
    overflow-wrap: anywhere;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    cursor: pointer;
  }

  svg {
    width: clamp(44px, min(6.8dvh, 13cqw), 76px);
    height: auto;
    margin: 4px;
  }

  :checked ~ svg {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }

  :checked ~ span {
    font-weight: 600;
  }

  small {
    min-height: 1.5em;
    color: var(--brass);
    font-size: 11px;
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }
`;

// Reading the saved games takes code that the first screen need not wait for.
const LadderScore = lazyExtra(() => import('./LadderScore.js'));

/** The opponents, weakest first, with those that the player has beaten. */
export function Ladder({ rules }: { rules: Rules }): ReactElement {
  const { opponent } = useSettings();
  const { title, manner, shots, greeting } = OPPONENTS[opponent];
  return (
    <Panel>
      <Chosen>
        <Roundel face={OPPONENT_FACES[opponent]} size={112} />
        <Stack $gap={3}>
          <h2>{t(title)}</h2>
          <q>{t(greeting)}</q>
          <Note>
            {t('{manner}: about {count, plural, one {# shot} other {# shots}} for a classic fleet.', {
              manner,
              count: shots,
            })}{' '}
            <LadderScore opponent={opponent} />
          </Note>
        </Stack>
      </Chosen>
      <Rungs role="radiogroup" aria-label={t('Opponent')}>
        {OPPONENT_IDS.map((id) => (
          <label key={id}>
            <input
              type="radio"
              name="opponent"
              checked={id === opponent}
              onChange={() => changeSettings({ opponent: id })}
            />
            <Roundel face={OPPONENT_FACES[id]} size={54} />
            <span>{t(OPPONENTS[id].rank)}</span>{' '}
            <small>
              <LadderScore opponent={id} brief />
            </small>
          </label>
        ))}
      </Rungs>
      {isLearner(opponent) && <AdmiralNote who={opponent} rules={rules} />}
    </Panel>
  );
}
