import type { ReactElement } from 'react';
import { MAX_NAME } from '../../../live/fields.js';
import { Field } from '../../controls/controls.js';

type NameFieldProps = { label: string; value: string; placeholder?: string; onChange(name: string): void };

/** Where a person types their name. */
export function NameField({ label, value, placeholder, onChange }: NameFieldProps): ReactElement {
  return (
    <Field>
      {label}
      <input
        value={value}
        dir={value ? 'auto' : undefined}
        placeholder={placeholder}
        maxLength={MAX_NAME}
        autoComplete="off"
        onChange={(event) => onChange(event.target.value)}
      />
    </Field>
  );
}
