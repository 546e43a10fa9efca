import type { Grade } from 'battleships/puzzle';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Choices } from '../../ui/Choices.js';
import { Field } from '../../ui/controls.js';

/** The size and grade of puzzles to make. */
export type PuzzleOptions = { rows: number; cols: number; grade: Grade };

const SIDES = Array.from({ length: 11 }, (_, i) => i + 6);

const GRADE_OPTIONS = [
  { value: 'easy', label: 'Easy', note: 'Tallies and pieces are enough.' },
  { value: 'medium', label: 'Medium', note: 'Ask what fits on a square.' },
  { value: 'hard', label: 'Hard', note: 'Ask where each ship can go.' },
  { value: 'expert', label: 'Expert', note: 'Suppose, and see it fail.' },
] as const;

const Sides = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 12px;
`;

/** Lets the player choose a size and a grade. */
export function PuzzleChoice({
  options,
  onChange,
}: {
  options: PuzzleOptions;
  onChange(options: PuzzleOptions): void;
}): ReactElement {
  return (
    <>
      <Sides>
        {(['rows', 'cols'] as const).map((axis) => (
          <Field key={axis}>
            {axis === 'rows' ? 'Rows' : 'Columns'}
            <select
              value={options[axis]}
              onChange={(event) => onChange({ ...options, [axis]: Number(event.target.value) })}
            >
              {SIDES.map((side) => (
                <option key={side}>{side}</option>
              ))}
            </select>
          </Field>
        ))}
      </Sides>
      <Choices
        legend="Grade"
        least={200}
        options={GRADE_OPTIONS}
        value={options.grade}
        onChange={(grade) => onChange({ ...options, grade })}
      />
    </>
  );
}
