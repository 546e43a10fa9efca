import { lazy, Suspense, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/current.js';
import { OPPONENT_FACES } from '../../features/characters/opponentFaces.js';
import { Roundel } from '../../features/characters/Roundel.js';
import { RulesPicker } from '../../features/setup/RulesPicker.js';
import { OPPONENTS } from '../../model/cast.js';
import type { RulesChoice } from '../../play/useLayout.js';
import { useSettings } from '../../services/storage/settings.js';
import { Caption } from '../../../widgets/controls.js';
import { Tile } from '../../ui/controls.js';

const OpponentDialog = lazy(() => import('./OpponentDialog.js'));

/** Halves, unless one has longer words. If the two do not fit side by side, each takes a line. */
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
