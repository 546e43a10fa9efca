import type { Rules } from 'battleships';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { WEAPON_PRICES } from '../../../domain/rules/ruleSets.js';
import { MOST_CHARGES, STARTING_CHARGES, WEAPONS } from '../../../domain/rules/weapons.js';
import { phrase, type Phrase } from '../../../domain/support/phrase.js';
import type { Weapon } from '../../../domain/types.js';
import { t } from '../../../languages/current.js';
import { WEAPON_NAMES } from '../../../ui/battle/weaponWords.js';
import { Caption, Stack } from '../../../ui/controls.js';
import { Field } from '../../controls/controls.js';
import { NumberInput } from '../../controls/NumberInput.js';
import { Switch } from '../../controls/Switch.js';
import { sizeIn } from './sizeIn.js';

const Line = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  min-height: 40px;
`;

const ShortField = styled(Field)`
  flex-direction: row;
  align-items: center;
  justify-content: end;
  gap: 8px;
  text-align: end;

  input {
    flex: none;
    width: 56px;
  }
`;

const PRICE_LABELS: Record<Weapon, Phrase> = {
  sonar: phrase('Price of sonar'),
  torpedo: phrase('Price of a torpedo'),
  barrage: phrase('Price of a barrage'),
};

/** The form's weapons. One that is switched off keeps the price that was typed for it. */
type TypedWeapons = {
  readonly inPlay: readonly Weapon[];
  readonly prices: Readonly<Record<Weapon, string>>;
  readonly charges: string;
};

/** What the fields begin with. */
export function typedWeapons({ weapons, charges = STARTING_CHARGES }: Rules): TypedWeapons {
  const { sonar, torpedo, barrage } = { ...WEAPON_PRICES, ...weapons };
  return {
    inPlay: WEAPONS.filter((weapon) => weapons?.[weapon]),
    prices: { sonar: String(sonar), torpedo: String(torpedo), barrage: String(barrage) },
    charges: String(charges),
  };
}

/** The rules that the fields say, for `defineRules` to check. */
export function weaponsIn({ inPlay, prices, charges }: TypedWeapons): Pick<Rules, 'weapons' | 'charges'> {
  if (inPlay.length === 0) return {};
  return {
    weapons: Object.fromEntries(inPlay.map((weapon) => [weapon, sizeIn(prices[weapon])])),
    charges: sizeIn(charges),
  };
}

type WeaponFieldsProps = { typed: TypedWeapons; onChange(typed: TypedWeapons): void };

/** Chooses the weapons of custom rules, their prices, and the charges that a side begins with. */
export function WeaponFields({ typed, onChange }: WeaponFieldsProps): ReactElement {
  const { inPlay, prices, charges } = typed;
  const title = t('Weapons, bought with the charges that misses earn');
  return (
    <Stack $gap={4} role="group" aria-label={title}>
      <Caption aria-hidden>{title}</Caption>
      {WEAPONS.map((weapon) => (
        <Line key={weapon}>
          <Switch
            label={t(WEAPON_NAMES[weapon])}
            checked={inPlay.includes(weapon)}
            onChange={(isOn) =>
              onChange({
                ...typed,
                inPlay: isOn ? [...inPlay, weapon] : inPlay.filter((other) => other !== weapon),
              })
            }
          />
          {inPlay.includes(weapon) && (
            <ShortField>
              {t(PRICE_LABELS[weapon])}
              <NumberInput
                min={1}
                max={MOST_CHARGES}
                value={prices[weapon]}
                onChange={(price) => onChange({ ...typed, prices: { ...prices, [weapon]: price } })}
              />
            </ShortField>
          )}
        </Line>
      ))}
      {inPlay.length > 0 && (
        <ShortField>
          {t('Charges at the start')}
          <NumberInput
            min={0}
            max={MOST_CHARGES}
            value={charges}
            onChange={(next) => onChange({ ...typed, charges: next })}
          />
        </ShortField>
      )}
    </Stack>
  );
}
