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
  function changeAndClose(next: Rules): void {
    changeRules(next);
    onClose();
  }
  return (
    <Dialog title="Rules" onClose={onClose} closeLabel="Done">
      <Choices<RulesName | 'custom'>
        legend="Choose a set"
        least={190}
        options={OPTIONS}
        value={name ?? 'custom'}
        onChange={(next) => changeRules(NAMED_RULES[next as RulesName])}
      />
      <Row>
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
