import type { Grade } from 'battleships/puzzle';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import { GRADES } from '../../puzzle/puzzle.js';
import { GRADE_TITLES } from '../../ui/puzzle/describeAppraisal.js';
import { Choices } from '../controls/Choices.js';
import { Field } from '../controls/controls.js';

/** The size and grade of puzzles to make. */
export type PuzzleOptions = { rows: number; cols: number; grade: Grade };

const SIDES = Array.from({ length: 11 }, (_, i) => i + 6);

const GRADE_NOTES = {
  easy: phrase('Tallies and pieces are enough.'),
  medium: phrase('Ask what fits on a square.'),
  hard: phrase('Ask where each ship can go.'),
  expert: phrase('Suppose, and see it fail.'),
};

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
            {axis === 'rows' ? t('Rows') : t('Columns')}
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
        legend={t('Grade // how hard a puzzle is')}
        least={200}
        options={GRADES.map((value) => ({
          value,
          label: t(GRADE_TITLES[value]),
          note: t(GRADE_NOTES[value]),
        }))}
        value={options.grade}
        onChange={(grade) => onChange({ ...options, grade })}
      />
    </>
  );
}
