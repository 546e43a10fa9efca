import { formatCoord, parseCoord, type Rules } from 'battleships';
import { useState, type ReactElement } from 'react';
import type { SpokenAnswer } from '../../ai/adviser/answers.js';
import { refusalOf } from '../../domain/support/errors.js';
import { messageOf, t } from '../../languages/current.js';
import { inAscii } from '../../text/text.js';
import { Alarm, Button } from '../../ui/controls.js';
import { Field } from '../controls/controls.js';
import { Dialog } from '../controls/Dialog.js';
import { AnswerButtons } from './AnswerButtons.js';
import { correctionTitle } from './Entries.js';

type CorrectionProps = {
  rules: Rules;
  answer: SpokenAnswer;
  /** Replaces the entry, or removes it if no answer is given. Returns the error if the change is refused. */
  onChange(answer?: SpokenAnswer): Error | null;
  onClose(): void;
};

/** Changes the square or the answer of an earlier entry, or removes it. */
export function Correction({ rules, answer, onChange, onClose }: CorrectionProps): ReactElement {
  const [label, setLabel] = useState(formatCoord(answer.at));
  const [problem, setProblem] = useState<Error>();
  function change(make: () => SpokenAnswer | undefined): void {
    const refusal = refusalOf(make) ?? onChange(make());
    if (refusal) setProblem(refusal);
    else onClose();
  }
  return (
    <Dialog title={correctionTitle(answer)} onClose={onClose} closeLabel={t('Cancel')}>
      <Field>
        {t('Square // of the grid')}
        <input
          dir="ltr"
          value={label}
          autoComplete="off"
          onChange={(event) => setLabel(event.target.value)}
        />
      </Field>
      <AnswerButtons
        ships={rules.fleet}
        hitsNameShip={rules.hitsNameShip}
        onAnswer={(said) => change(() => ({ at: parseCoord(inAscii(label)), ...said }))}
      />
      {problem && <Alarm role="alert">{messageOf(problem)}</Alarm>}
      <Button onClick={() => change(() => undefined)}>{t('Remove this shot')}</Button>
    </Dialog>
  );
}
