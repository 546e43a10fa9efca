import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { numberIn } from '../../text/numberIn.js';

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

type NumberInputProps = {
  /** The text as it was typed, which `numberIn` reads. */
  value: string;
  min: number;
  max: number;
  onChange(typed: string): void;
};

/** A field for a whole number. The browser's own number field drops Arabic digits as they are typed. */
export function NumberInput({ value, min, max, onChange }: NumberInputProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const number = numberIn(value);
  const problem =
    number >= min && number <= max ? '' : t('Type a whole number from {min} to {max}.', { min, max });
  useEffect(() => input.current!.setCustomValidity(problem), [problem]);

  function step(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by || event.nativeEvent.isComposing) return;
    event.preventDefault();
    onChange(String(Math.max(min, Math.min(max, (number || 0) + by))));
  }

  return (
    <input
      ref={input}
      role="spinbutton"
      inputMode="numeric"
      autoComplete="off"
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={Number.isNaN(number) ? undefined : number}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={step}
    />
  );
}
