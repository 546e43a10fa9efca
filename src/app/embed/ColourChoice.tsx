import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import { Note } from '../../ui/controls.js';
import { Choices } from '../controls/Choices.js';
import { Field } from '../controls/controls.js';
import { colourOf, readableColours, type Colours } from './readableColours.js';

/** The colours that can be picked one by one, with their labels. */
const PICKED = [
  ['paper', phrase('Panel // the background round a board')],
  ['water', phrase('Water')],
  ['hull', phrase('Ships')],
  ['ink', phrase('Ink // the colour of lines and text')],
  ['hit', phrase('Hits')],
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
  const isChosen = (these: Colours): boolean => JSON.stringify(these) === JSON.stringify(colours);
  return (
    <>
      <Choices
        legend={t('Colours')}
        least={80}
        options={names.map((name) => ({ value: name, label: t(PALETTE_NAMES[name]!) }))}
        value={names.find((name) => isChosen(PALETTES[name]!)) ?? ''}
        onChange={(name) => onChange(PALETTES[name]!)}
      />
      <Swatches>
        {PICKED.map(([name, label]) => (
          <Field key={name}>
            {t(label)}
            <input
              type="color"
              value={colourOf(colours, name)}
              onChange={(event) => onChange({ ...colours, [name]: event.target.value })}
            />
          </Field>
        ))}
      </Swatches>
      <div aria-live="polite">
        {!isChosen(readableColours(colours)) && (
          <Note>{t('Some colours are shown lighter or darker, so that the text can be read.')}</Note>
        )}
      </div>
    </>
  );
}
