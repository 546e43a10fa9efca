import type { Rules } from 'battleships';
import { useState, type ReactElement } from 'react';
import { NAMED_RULES, nameOfRules, type RulesName } from '../../../domain/internal.js';
import { RULE_NOTES } from '../../model/ruleNotes.js';
import { capitalised, rulesTitle } from '../../model/words.js';
import type { RulesChoice } from '../../play/useLayout.js';
import { Choices } from '../../ui/Choices.js';
import { Button, Row } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';
import { CustomRules } from './CustomRules.js';

const OPTIONS = Object.entries(RULE_NOTES).map(([name, { line }]) => ({
  value: name as RulesName,
  label: capitalised(name),
  note: line,
}));

/** So many are listed until More is pressed. */
const WELL_KNOWN = 4;

/** The named rules, and the way to custom ones. */
export default function RulesDialog({
  choice,
  onClose,
}: {
  choice: RulesChoice;
  onClose(): void;
}): ReactElement {
  const { rules, customRules, changeRules } = choice;
  const [editing, setEditing] = useState(false);
  const name = nameOfRules(rules);
  const [showsAll, setShowsAll] = useState(OPTIONS.findIndex(({ value }) => value === name) >= WELL_KNOWN);
  function changeAndClose(next: Rules): void {
    changeRules(next);
    onClose();
  }
  return (
    <Dialog title="Rules" onClose={onClose} closeLabel="Done">
      <Choices<RulesName | 'custom'>
        legend="Choose a set"
        least={190}
        options={showsAll ? OPTIONS : OPTIONS.slice(0, WELL_KNOWN)}
        value={name ?? 'custom'}
        onChange={(next) => changeRules(NAMED_RULES[next as RulesName])}
      />
      <Row>
        <Button aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer' : 'More'}
        </Button>
        <Button aria-haspopup="dialog" $primary={!name} onClick={() => setEditing(true)}>
          Custom rules
        </Button>
        {name && customRules && (
          <Button onClick={() => changeRules(customRules)}>Back to {rulesTitle(customRules)}</Button>
        )}
      </Row>
      {editing && <CustomRules from={rules} onChange={changeAndClose} onClose={() => setEditing(false)} />}
    </Dialog>
  );
}
