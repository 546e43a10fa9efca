import type { Rules } from 'battleships';
import { useState, type ReactElement } from 'react';
import { NAMED_RULES, nameOfRules, type RulesName } from '../../../domain/rules/ruleSets.js';
import { t } from '../../../languages/current.js';
import { Button, Row } from '../../../ui/controls.js';
import { RULES_TITLES, rulesTitle } from '../../../ui/titles.js';
import { Choices } from '../../controls/Choices.js';
import { Dialog } from '../../controls/Dialog.js';
import { CustomRules } from './CustomRules.js';
import { RULE_NOTES } from './ruleNotes.js';
import type { RulesChoice } from './useLayout.js';

const NAMES = Object.keys(RULE_NOTES) as RulesName[];

/** The sets of rules that are listed until More is pressed. */
const WELL_KNOWN = NAMES.slice(0, 7);

/** The named rules, and the way to custom ones. */
export default function RulesDialog({
  choice,
  onClose,
}: {
  choice: RulesChoice;
  onClose(): void;
}): ReactElement {
  const { rules, customRules, changeRules, lacksWeapons } = choice;
  const [editing, setEditing] = useState(false);
  const name = nameOfRules(rules);
  const [showsAll, setShowsAll] = useState(!!name && !WELL_KNOWN.includes(name));
  const offered = (showsAll ? NAMES : WELL_KNOWN).filter(
    (each) => !lacksWeapons || !NAMED_RULES[each].weapons,
  );
  const options = offered.map((value) => ({
    value,
    label: t(RULES_TITLES[value]),
    note: t(RULE_NOTES[value].line),
  }));
  function changeAndClose(next: Rules): void {
    changeRules(next);
    onClose();
  }
  return (
    <Dialog title={t('Rules')} onClose={onClose} closeLabel={t('Done')}>
      <Choices<RulesName | 'custom'>
        legend={t('Choose a set // of rules')}
        least={190}
        options={options}
        value={name ?? 'custom'}
        onChange={(next) => changeRules(NAMED_RULES[next as RulesName])}
      />
      <Row>
        <Button aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('Fewer // list fewer sets of rules') : t('More // list more sets of rules')}
        </Button>
        <Button aria-haspopup="dialog" $primary={!name} onClick={() => setEditing(true)}>
          {t('Custom rules')}
        </Button>
        {name && customRules && (
          <Button onClick={() => changeRules(customRules)}>
            {t('Back to {rules}', { rules: rulesTitle(customRules) })}
          </Button>
        )}
      </Row>
      {editing && (
        <CustomRules
          from={rules}
          lacksWeapons={lacksWeapons}
          onChange={changeAndClose}
          onClose={() => setEditing(false)}
        />
      )}
    </Dialog>
  );
}
