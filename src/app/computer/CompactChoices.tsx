import { lazy, Suspense, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Caption } from '../../ui/controls.js';
import { Tile } from '../controls/controls.js';
import { CRAMPED } from '../controls/media.js';
import { OPPONENTS } from '../games/characters/cast.js';
import { OPPONENT_FACES } from '../games/characters/opponentFaces.js';
import { Roundel } from '../games/characters/Roundel.js';
import { RulesPicker } from '../games/setup/RulesPicker.js';
import type { RulesChoice } from '../games/setup/useLayout.js';
import { Notice } from '../shell/Notice.js';
import { useSettings } from '../storage/settings.js';

const OpponentDialog = lazy(() => import('./OpponentDialog.js'));

/** The two buttons share a row equally, unless one needs more. If they do not fit, each takes a line. */
const Pair = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;

  & > ${Tile} {
    flex: 1;
    gap: 6px;
    min-width: fit-content;
    padding-inline: 8px;
  }

  @media ${CRAMPED} {
    & > ${Tile} {
      min-height: 42px;
    }

    /* Under a notice they share their row with Start. */
    ${Notice} ~ * & {
      gap: 4px;

      & > ${Tile} {
        padding-inline: 6px;
        font-size: 13px;

        svg {
          display: none;
        }
      }
    }
  }
`;

/** On a compact screen: the opponent and the rules as two buttons, each of which opens its choices. */
export function CompactChoices({ choice }: { choice: RulesChoice }): ReactElement {
  const { opponent } = useSettings();
  const { rank } = OPPONENTS[opponent];
  const [open, setOpen] = useState(false);
  return (
    <Pair>
      <Tile
        aria-haspopup="dialog"
        aria-label={t('Change the opponent: {rank}', { rank })}
        onClick={() => setOpen(true)}
      >
        <Roundel face={OPPONENT_FACES[opponent]} size={38} />
        <span>
          <Caption>{t('Against // a label over the opponent')}</Caption> {t(rank)}&nbsp;›
        </span>
      </Tile>
      <RulesPicker choice={choice} brief />
      <Suspense>{open && <OpponentDialog rules={choice.rules} onClose={() => setOpen(false)} />}</Suspense>
    </Pair>
  );
}
