import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { phrase, t, type Phrase } from '../../../languages/internal.js';
import { Choices } from '../../ui/Choices.js';
import { Field } from '../../ui/controls.js';

/** Colours by the last part of their CSS variable's name. Any that is left out keeps its default. */
export type Colours = Record<string, string>;

/** The defaults of those that can be picked one by one, with their names. */
const PICKED = [
  ['paper', phrase('Panel // the background round a board'), '#fbf7ec'],
  ['water', phrase('Water'), '#d9e7e4'],
  ['hull', phrase('Ships'), '#fbf7ec'],
  ['ink', phrase('Ink // the colour of lines and text'), '#14293d'],
  ['hit', phrase('Hits'), '#c2371f'],
] as const;

const PALETTES: Record<string, Colours> = {
  Day: {},
  Night: {
    paper: '#0d1a26',
    water: '#15303f',
    searched: '#00000059',
    hull: '#29485c',
    ink: '#e6dfcb',
    miss: '#9db0bd',
    hit: '#ff7a59',
    'last-shot': '#e0b658',
    contour: '#6ccbc9',
  },
  Plain: { water: '#eef3f8', hull: '#ffffff', ink: '#1a1a1a', miss: '#555555' },
};

const PALETTE_NAMES: Record<string, Phrase> = {
  Day: phrase('Day // a theme'),
  Night: phrase('Night // a theme'),
  Plain: phrase('Plain // a theme'),
};

/** Sets every colour variable, so that a preview takes none from this site's theme. */
export function previewStyle(colours: Colours): Record<`--${string}`, string> {
  const names = ['label', ...Object.keys(PALETTES.Night!)];
  return Object.fromEntries(names.map((name) => [`--battleships-${name}`, colours[name] ?? 'initial']));
}

const Swatches = styled.div`
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  align-items: end;
  gap: 6px;
  overflow-wrap: anywhere;

  && input {
    height: 40px;
    padding: 3px;
    cursor: pointer;
  }
`;

/** A palette to begin from, and its main colours to change. */
export function ColourChoice({
  colours,
  onChange,
}: {
  colours: Colours;
  onChange(colours: Colours): void;
}): ReactElement {
  const names = Object.keys(PALETTES);
  return (
    <>
      <Choices
        legend={t('Colours')}
        least={80}
        options={names.map((name) => ({ value: name, label: t(PALETTE_NAMES[name]!) }))}
        value={names.find((name) => JSON.stringify(PALETTES[name]) === JSON.stringify(colours)) ?? ''}
        onChange={(name) => onChange(PALETTES[name]!)}
      />
      <Swatches>
        {PICKED.map(([name, label, standard]) => (
          <Field key={name}>
            {t(label)}
            <input
              type="color"
              // With no colour of its own, the panel takes the ships'.
              value={colours[name] ?? (name === 'paper' ? colours.hull : undefined) ?? standard}
              onChange={(event) => onChange({ ...colours, [name]: event.target.value })}
            />
          </Field>
        ))}
      </Swatches>
    </>
  );
}
