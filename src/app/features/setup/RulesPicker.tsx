import { RULES, type RuleSetName } from 'battleships';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { RULE_SET_NAMES, ruleSetName } from '../../../domain/internal.js';
import { capitalised, describeRules, rulesTitle } from '../../model/words.js';
import type { Arrangement } from '../../play/useLayout.js';
import { Choices } from '../../ui/Choices.js';
import { Button, Note, Row, Stack } from '../../ui/controls.js';

const CustomRules = lazy(() => import('./CustomRules.js'));

const NOTES: Record<RuleSetName, string> = {
  classic: '10×10 and five ships, as you know it.',
  mediterranean: '5×5 and four small ships: a quick duel.',
  atlantic: '7×7 and five ships, two of them tiny.',
  pacific: '10×10, crowded with nine ships.',
  russian: 'No touching. A hit earns another shot.',
  solo: '10×10, with ships of 5, 4, 3, 2 and 2.',
};

const OPTIONS = RULE_SET_NAMES.map((name) => ({ value: name, label: capitalised(name), note: NOTES[name] }));

const Chosen = styled(Note)`
  flex: 1 1 150px;
`;

/** The named rule sets, and the way to custom rules. */
export function RulesPicker({ layout }: { layout: Arrangement }): ReactElement {
  const { rules, customRules, changeRules: onChange } = layout;
  const [editing, setEditing] = useState(false);
  const name = ruleSetName(rules);
  return (
    <Stack $gap={6}>
      <Choices<RuleSetName | 'custom'>
        legend="Rules"
        least={200}
        options={OPTIONS}
        value={name ?? 'custom'}
        onChange={(next) => onChange(RULES[next as RuleSetName])}
      />
      <Row>
        <Button aria-haspopup="dialog" $primary={!name} onClick={() => setEditing(true)}>
          Custom rules
        </Button>
        {name && customRules && (
          <Button onClick={() => onChange(customRules)}>Back to {rulesTitle(customRules)}</Button>
        )}
        <Chosen>{describeRules(rules)}</Chosen>
      </Row>
      <Suspense>
        {editing && <CustomRules from={rules} onChange={onChange} onClose={() => setEditing(false)} />}
      </Suspense>
    </Stack>
  );
}
