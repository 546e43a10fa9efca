import type { Rules } from 'battleships';
import { useState, type FormEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { refusalOf, reviseRules, wholeNumber, wordsOf } from '../../../domain/internal.js';
import { Alarm, Button, Field, Row, Stack } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';
import { Switch } from '../../ui/Switch.js';

const Pair = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 12px;
`;

type CustomRulesProps = {
  from: Rules;
  /** May refuse rules whose fleet does not fit. */
  onChange(rules: Rules): void;
  onClose(): void;
};

/** A form for any grid and fleet. What was typed stays until it is accepted. */
export default function CustomRules({ from, onChange, onClose }: CustomRulesProps): ReactElement {
  const [shipsMayTouch, setShipsMayTouch] = useState(from.shipsMayTouch);
  const [again, setAgain] = useState(from.turns === 'again-on-hit');
  const [problem, setProblem] = useState<string>();

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const refusal = refusalOf(() =>
      onChange(
        reviseRules(from, {
          rows: Number(form.get('rows')),
          cols: Number(form.get('cols')),
          fleet: wordsOf(String(form.get('fleet'))).map(wholeNumber),
          shipsMayTouch,
          turns: again ? 'again-on-hit' : 'alternate',
        }),
      ),
    );
    setProblem(refusal?.message);
    if (!refusal) onClose();
  }

  return (
    <Dialog title="Custom rules" onClose={onClose} closeLabel={null}>
      <Stack as="form" noValidate onSubmit={submit}>
        <Pair>
          <Field>
            Rows
            <input name="rows" type="number" min={1} max={26} defaultValue={from.rows} />
          </Field>
          <Field>
            Columns
            <input name="cols" type="number" min={1} max={26} defaultValue={from.cols} />
          </Field>
        </Pair>
        <Field>
          Ship lengths, one for each ship of the fleet
          <input
            name="fleet"
            autoComplete="off"
            defaultValue={from.fleet.map((ship) => ship.length).join(' ')}
          />
        </Field>
        <Switch label="Ships may touch" checked={shipsMayTouch} onChange={setShipsMayTouch} />
        <Switch label="A hit earns another shot" checked={again} onChange={setAgain} />
        {problem && <Alarm role="alert">{problem}</Alarm>}
        <Row>
          <Button type="submit" $primary>
            Use these rules
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
