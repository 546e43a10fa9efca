import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Label = styled.label`
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 32px;
  font-size: 15px;
  cursor: pointer;

  input {
    flex: none;
    width: 38px;
    height: 22px;
    margin: 0;
    border: 1px solid var(--ink);
    border-radius: 11px;
    background: radial-gradient(circle, var(--ink) 6.5px, transparent 7.5px) left / 20px 20px no-repeat;
    appearance: none;
    cursor: inherit;
    transition: background-position 120ms;

    &:checked {
      background: radial-gradient(circle, var(--paper) 6.5px, transparent 7.5px) right / 20px 20px no-repeat
        var(--ink);
    }

    @media (forced-colors: active) {
      appearance: auto;
    }
  }
`;

type SwitchProps = { label: string; checked: boolean; onChange(checked: boolean): void };

/** Turns something on or off. */
export function Switch({ label, checked, onChange }: SwitchProps): ReactElement {
  return (
    <Label>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </Label>
  );
}
