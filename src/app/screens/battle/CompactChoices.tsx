import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Portrait } from '../../features/characters/Portrait.js';
import { RulesPicker } from '../../features/setup/RulesPicker.js';
import { OPPONENTS } from '../../model/cast.js';
import type { RulesChoice } from '../../play/useLayout.js';
import { useSettings } from '../../services/storage/settings.js';
import { Caption, Tile } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';
import { Ladder } from './Ladder.js';

const Pair = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px;
`;

/** On a compact screen: the opponent and the rules as two buttons, each of which opens its choices. */
export function CompactChoices({ choice }: { choice: RulesChoice }): ReactElement {
  const { opponent } = useSettings();
  const [open, setOpen] = useState(false);
  return (
    <Pair>
      <Tile
        aria-haspopup="dialog"
        aria-label={`Change the opponent: ${OPPONENTS[opponent].rank}`}
        onClick={() => setOpen(true)}
      >
        <Portrait who={opponent} size={38} />
        <span>
          <Caption>Against</Caption> {OPPONENTS[opponent].rank} ›
        </span>
      </Tile>
      <RulesPicker choice={choice} brief />
      {open && (
        <Dialog title="Your opponent" closeLabel="Done" onClose={() => setOpen(false)}>
          <Ladder rules={choice.rules} />
        </Dialog>
      )}
    </Pair>
  );
}
