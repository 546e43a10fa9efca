import { formatCoord, parseCoord, type Rules } from 'battleships';
import { useState, type ReactElement } from 'react';
import { refusalOf, type SpokenAnswer } from '../../../domain/internal.js';
import { Alarm, Button, Field } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';
import { AnswerButtons } from './AnswerButtons.js';
import { describeAnswer } from './Entries.js';

type CorrectionProps = {
  rules: Rules;
  answer: SpokenAnswer;
  /** With nothing, the entry is removed. Says why if that is refused. */
  onChange(answer?: SpokenAnswer): string | undefined;
  onClose(): void;
};

/** Changes the square or the answer of an earlier entry, or removes it. */
export function Correction({ rules, answer, onChange, onClose }: CorrectionProps): ReactElement {
  const [label, setLabel] = useState(formatCoord(answer.at));
  const [problem, setProblem] = useState<string>();
  function change(make: () => SpokenAnswer | undefined): void {
    const reason = refusalOf(make)?.message ?? onChange(make());
    setProblem(reason);
    if (!reason) onClose();
  }
  return (
    <Dialog title={`Correct ${describeAnswer(answer)}`} onClose={onClose} closeLabel="Cancel">
      <Field>
        Square
        <input value={label} autoComplete="off" onChange={(event) => setLabel(event.target.value)} />
      </Field>
      <AnswerButtons
        ships={rules.fleet}
        hitsNameShip={rules.hitsNameShip}
        onAnswer={(said) => change(() => ({ at: parseCoord(label), ...said }))}
      />
      {problem && <Alarm role="alert">{problem}</Alarm>}
      <Button onClick={() => change(() => undefined)}>Remove this shot</Button>
    </Dialog>
  );
}
