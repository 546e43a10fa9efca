import { t } from '../../languages/current.js';
import { Button } from '../controls.js';
import { Pips } from './Charges.js';
import { CHOICES, type Arms } from './useArms.js';
import { WeaponIcon } from './WeaponIcon.js';
import { priceWords, WEAPON_NAMES, WEAPON_NOTES } from './weaponWords.js';
import { useId, type ReactNode } from 'react';
import { css, styled, type RuleSet } from 'styled-components';

const Group = styled.div`
  grid-area: weapons;
  display: flex;
  gap: 6px;
  min-width: 0;
`;

const Tile = styled.label`
  --pip: 9px;
  position: relative;
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  align-items: center;
  min-width: 0;
  min-height: 48px;
  padding: 3px 2px;
  border: 1px solid color-mix(in srgb, var(--ink) 45%, transparent);
  border-radius: 3px;
  background: var(--card);
  font-size: 15px;
  line-height: 1;

  b {
    max-width: 100%;
    overflow: hidden;
    font-size: 12px;
    font-weight: 600;
    line-height: 14px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  input {
    position: absolute;
    inset: -1px;
    width: auto;
    height: auto;
    min-height: 0;
    margin: 0;
    border-radius: 3px;
    appearance: none;
    cursor: pointer;
    touch-action: manipulation;
  }

  input:checked {
    border: 2px solid var(--ink);
  }

  input:focus-visible {
    outline: 2px solid var(--odds);
    outline-offset: 1px;
  }

  &[data-chosen='true'] {
    background: color-mix(in srgb, var(--brass) 16%, var(--card));
  }

  &[data-too-dear='true'] {
    border-style: dashed;
    background: none;
    color: var(--soft);

    b {
      font-weight: 400;
    }

    input {
      cursor: default;
    }
  }

  /* The key that chooses it, where there is likely to be a keyboard. */
  @media (hover: hover) {
    &::before {
      content: attr(data-key) / '';
      position: absolute;
      inset-block-start: 4px;
      inset-inline-start: 5px;
      color: var(--soft);
      font-size: 11px;
    }
  }
`;

/** Makes the weapons inside an element lower, where height is scarce. */
export const weaponsWithoutIcons: RuleSet = css`
  ${Tile} {
    justify-content: center;
    min-height: 36px;

    &::before,
    & > svg:first-child {
      display: none;
    }
  }
`;

/** The weapons in play, with their prices. One that costs too much can still be pressed, to hear why. */
export function WeaponPicker({ arms }: { arms: Arms }): ReactNode {
  const name = useId();
  const { rules, charges = 0 } = arms.view;
  if (!rules.weapons) return null;
  return (
    <Group role="radiogroup" aria-label={t('Weapon')}>
      {CHOICES.map((weapon, i) => {
        const price = weapon ? rules.weapons![weapon] : 0;
        if (price === undefined) return null;
        const [label, isChosen] = [t(WEAPON_NAMES[weapon ?? 'shot']), weapon === arms.weapon];
        return (
          <Tile key={i} data-key={i + 1} data-chosen={isChosen} data-too-dear={price > charges}>
            <WeaponIcon weapon={weapon} heading={arms.heading} />
            <b aria-hidden="true">{label}</b>
            {weapon && <Pips count={price} held={charges} />}
            <input
              type="radio"
              name={name}
              aria-label={label}
              title={weapon && priceWords(weapon, price)}
              aria-keyshortcuts={`${i + 1}`}
              aria-disabled={price > charges || undefined}
              checked={isChosen}
              onChange={() => arms.choose(weapon)}
            />
          </Tile>
        );
      })}
    </Group>
  );
}

/** Turns a torpedo, while one is chosen. */
export function TurnButton({ arms }: { arms: Arms }): ReactNode {
  return (
    arms.weapon === 'torpedo' && (
      <Button aria-keyshortcuts="R" onClick={arms.turn}>
        {t('Turn // a button: turn the torpedo')}
      </Button>
    )
  );
}

/** What there is to say of the choice: what the weapon does, or why it could not be chosen. */
export function noteOn({ weapon, refusal }: Arms): string | undefined {
  return refusal ?? (weapon && t(WEAPON_NOTES[weapon]));
}
