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
import { useDraft } from '../../shell/useDraft.js';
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
  const [fields, change] = useDraft(`rules from ${JSON.stringify(from)}`, () => ({
    rows: String(from.rows),
    cols: String(from.cols),
    fleet: from.fleet.map((ship) => ship.length).join(' '),
    shots: String(typeof from.shotsPerTurn === 'number' ? from.shotsPerTurn : 3),
    shipsMayTouch: from.shipsMayTouch,
    turn: turnOf(from),
    hitsNameShip: !!from.hitsNameShip,
    volleys: !!from.volleys,
    weapons: typedWeapons(from),
    hasIslands: !!from.islands,
    // Land that falls off the grid is kept until the end, as a size passes through smaller ones while it is typed.
    land: from.islands ?? [],
  }));
  const { rows, cols, fleet, shots, shipsMayTouch, turn, hitsNameShip, volleys, weapons, hasIslands, land } =
    fields;
  const size = { rows: numberIn(rows), cols: numberIn(cols) };
  const hasSeveral = turn === 'several' || turn === 'afloat';
  const [problem, setProblem] = useState<string>();

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const refusal = refusalOf(() =>
      onChange(
        reviseRules(from, {
          rows: sizeIn(rows),
          cols: sizeIn(cols),
          fleet: wordsOf(inAscii(fleet)).map(wholeNumber),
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
            <NumberInput min={1} max={26} value={rows} onChange={(rows) => change({ rows })} />
          </Field>
          <Field>
            {t('Columns')}
            <NumberInput min={1} max={26} value={cols} onChange={(cols) => change({ cols })} />
          </Field>
        </Pair>
        <Field>
          {t('Ship lengths, one for each ship of the fleet')}
          <input
            dir="ltr"
            autoComplete="off"
            value={fleet}
            onChange={(event) => change({ fleet: event.target.value })}
          />
        </Field>
        <Switch
          label={t('Ships may touch')}
          checked={shipsMayTouch}
          onChange={(shipsMayTouch) => change({ shipsMayTouch })}
        />
        <Switch
          label={t('Hits name the ship')}
          checked={hitsNameShip}
          onChange={(hitsNameShip) => change({ hitsNameShip })}
        />
        <Choices<typeof turn>
          legend={t('A turn // heads the choice of how many shots a player has in one')}
          least={150}
          options={TURNS.map(({ value, label }) => ({ value, label: t(label) }))}
          value={turn}
          onChange={(turn) => change({ turn })}
        />
        {turn === 'several' && (
          <Field>
            {t('Shots a turn // how many in each turn')}
            <NumberInput min={1} max={26 * 26} value={shots} onChange={(shots) => change({ shots })} />
          </Field>
        )}
        {hasSeveral && (
          <Switch
            label={t('Volleys: call every shot before any is answered')}
            checked={volleys}
            onChange={(volleys) => change({ volleys })}
          />
        )}
        {!lacksWeapons && <WeaponFields typed={weapons} onChange={(weapons) => change({ weapons })} />}
        <Switch
          label={t('Islands // a rule that is on or off')}
          checked={hasIslands}
          onChange={(hasIslands) => change({ hasIslands })}
        />
        <Suspense>
          {hasIslands && <IslandsEditor size={size} land={land} onChange={(land) => change({ land })} />}
        </Suspense>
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
