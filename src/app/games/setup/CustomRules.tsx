import type { Rules } from 'battleships';
import { lazy, Suspense, useState, type FormEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { isOnGrid } from '../../../domain/grid/coords.js';
import { wordsOf } from '../../../domain/grid/notation.js';
import { reviseRules } from '../../../domain/rules/ruleSets.js';
import { refusalOf } from '../../../domain/support/errors.js';
import { phrase } from '../../../domain/support/phrase.js';
import { messageOf, t } from '../../../languages/current.js';
import { numberIn } from '../../../text/numberIn.js';
import { inAscii, wholeNumber } from '../../../text/text.js';
import { Alarm, Button, Row, Stack } from '../../../ui/controls.js';
import { Choices } from '../../controls/Choices.js';
import { Field } from '../../controls/controls.js';
import { Dialog } from '../../controls/Dialog.js';
import { NumberInput } from '../../controls/NumberInput.js';
import { Switch } from '../../controls/Switch.js';
import { sizeIn } from './sizeIn.js';
import { typedWeapons, WeaponFields, weaponsIn } from './WeaponFields.js';

const IslandsEditor = lazy(() => import('./IslandsEditor.js'));

const Pair = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 12px;
`;

const TURNS = [
  { value: 'one', label: phrase('One shot') },
  { value: 'again', label: phrase('A hit earns another shot') },
  { value: 'several', label: phrase('Several shots') },
  { value: 'afloat', label: phrase('A shot for each ship afloat') },
] as const;

function turnOf({ turns, shotsPerTurn }: Rules): (typeof TURNS)[number]['value'] {
  if (shotsPerTurn) return shotsPerTurn === 'afloat' ? 'afloat' : 'several';
  return turns === 'again-on-hit' ? 'again' : 'one';
}

type CustomRulesProps = {
  from: Rules;
  lacksWeapons?: boolean;
  /** May refuse rules whose fleet does not fit. */
  onChange(rules: Rules): void;
  onClose(): void;
};

/** A form for any grid, fleet, weapons and islands. What was typed stays until it is accepted. */
export function CustomRules({ from, lacksWeapons, onChange, onClose }: CustomRulesProps): ReactElement {
  const [rows, setRows] = useState(String(from.rows));
  const [cols, setCols] = useState(String(from.cols));
  const [shots, setShots] = useState(String(typeof from.shotsPerTurn === 'number' ? from.shotsPerTurn : 3));
  const [shipsMayTouch, setShipsMayTouch] = useState(from.shipsMayTouch);
  const [turn, setTurn] = useState(() => turnOf(from));
  const [hitsNameShip, setHitsNameShip] = useState(!!from.hitsNameShip);
  const [volleys, setVolleys] = useState(!!from.volleys);
  const [weapons, setWeapons] = useState(() => typedWeapons(from));
  const [hasIslands, setHasIslands] = useState(!!from.islands);
  // Land that falls off the grid is kept until the end, as a size passes through smaller ones while it is typed.
  const [land, setLand] = useState(from.islands ?? []);
  const size = { rows: numberIn(rows), cols: numberIn(cols) };
  const hasSeveral = turn === 'several' || turn === 'afloat';
  const [problem, setProblem] = useState<string>();

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const refusal = refusalOf(() =>
      onChange(
        reviseRules(from, {
          rows: sizeIn(rows),
          cols: sizeIn(cols),
          fleet: wordsOf(inAscii(String(form.get('fleet')))).map(wholeNumber),
          shipsMayTouch,
          turns: turn === 'again' ? 'again-on-hit' : 'alternate',
          hitsNameShip,
          shotsPerTurn: turn === 'several' ? sizeIn(shots) : turn === 'afloat' ? turn : undefined,
          volleys: hasSeveral && volleys,
          islands: hasIslands ? land.filter((at) => isOnGrid(at, size)) : undefined,
          ...weaponsIn(weapons),
        }),
      ),
    );
    setProblem(refusal ? messageOf(refusal) : undefined);
    if (!refusal) onClose();
  }

  return (
    <Dialog title={t('Custom rules')} onClose={onClose} closeLabel={null}>
      <Stack as="form" noValidate onSubmit={submit}>
        <Pair>
          <Field>
            {t('Rows')}
            <NumberInput min={1} max={26} value={rows} onChange={setRows} />
          </Field>
          <Field>
            {t('Columns')}
            <NumberInput min={1} max={26} value={cols} onChange={setCols} />
          </Field>
        </Pair>
        <Field>
          {t('Ship lengths, one for each ship of the fleet')}
          <input
            name="fleet"
            dir="ltr"
            autoComplete="off"
            defaultValue={from.fleet.map((ship) => ship.length).join(' ')}
          />
        </Field>
        <Switch label={t('Ships may touch')} checked={shipsMayTouch} onChange={setShipsMayTouch} />
        <Switch label={t('Hits name the ship')} checked={hitsNameShip} onChange={setHitsNameShip} />
        <Choices<typeof turn>
          legend={t('A turn // heads the choice of how many shots a player has in one')}
          least={150}
          options={TURNS.map(({ value, label }) => ({ value, label: t(label) }))}
          value={turn}
          onChange={setTurn}
        />
        {turn === 'several' && (
          <Field>
            {t('Shots a turn // how many in each turn')}
            <NumberInput min={1} max={26 * 26} value={shots} onChange={setShots} />
          </Field>
        )}
        {hasSeveral && (
          <Switch
            label={t('Volleys: call every shot before any is answered')}
            checked={volleys}
            onChange={setVolleys}
          />
        )}
        {!lacksWeapons && <WeaponFields typed={weapons} onChange={setWeapons} />}
        <Switch
          label={t('Islands // a rule that is on or off')}
          checked={hasIslands}
          onChange={setHasIslands}
        />
        <Suspense>{hasIslands && <IslandsEditor size={size} land={land} onChange={setLand} />}</Suspense>
        {problem && <Alarm role="alert">{problem}</Alarm>}
        <Row>
          <Button type="submit" $primary>
            {t('Use these rules')}
          </Button>
          <Button onClick={onClose}>{t('Cancel')}</Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
