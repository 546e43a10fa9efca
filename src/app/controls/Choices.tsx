import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Caption } from '../../ui/controls.js';

const Group = styled.fieldset<{ $least: number }>`
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;

  /* Floated, it is an ordinary box. Otherwise WebKit counts its height twice in a flex column. */
  legend {
    float: left;
    width: 100%;
    margin-bottom: 5px;
    padding: 0;
  }

  & > div {
    clear: both;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, ${({ $least }) => $least}px), 1fr));
    gap: 6px;
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 40px;
    padding: 6px 11px;
    font-size: 15px;
    font-weight: 600;
    line-height: 1.25;

    /* Above the input, which is drawn as the card. */
    & > :not(input) {
      position: relative;
      pointer-events: none;
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border: 1px solid var(--rule);
    border-radius: 3px;
    appearance: none;
    cursor: pointer;

    &:hover {
      border-color: var(--soft);
    }

    &:checked {
      border: 2px solid var(--ink);
      background: var(--card);

      @media (forced-colors: active) {
        border: 4px solid Highlight;
      }
    }
  }

  small {
    display: block;
    color: var(--soft);
    font-size: 13px;
    font-weight: 400;
  }
`;

type ChoicesProps<T> = {
  legend: string;
  options: readonly { value: T; label: ReactNode; note?: string; picture?: ReactNode }[];
  value: T;
  onChange(value: T): void;
  /** The least width of an option, in pixels. */
  least: number;
};

/** Radio buttons drawn as cards. */
export function Choices<T extends string>({
  legend,
  options,
  value,
  onChange,
  least,
}: ChoicesProps<T>): ReactElement {
  const id = useId();
  return (
    <Group $least={least}>
      <Caption as="legend">{legend}</Caption>
      <div>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={id}
              aria-labelledby={`${id}${option.value}`}
              aria-describedby={option.note && `${id}${option.value}-note`}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.picture}
            <span>
              <span id={`${id}${option.value}`}>{option.label}</span>
              {option.note && <small id={`${id}${option.value}-note`}>{option.note}</small>}
            </span>
          </label>
        ))}
      </div>
    </Group>
  );
}
