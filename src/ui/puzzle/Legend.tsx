import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import type { Piece } from '../../puzzle/pieces.js';
import { PieceShape } from './PieceShape.js';
import type { CSSProperties, ReactElement } from 'react';
import { styled } from 'styled-components';

const MEANINGS: [Piece | null, Phrase][] = [
  ['single', phrase('a ship of 1')],
  ['left', phrase('an end // of a ship')],
  ['middle', phrase('a middle // of a ship')],
  [null, phrase('ship, any shape')],
  ['water', phrase('water')],
];

const Key = styled.p`
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.9em;
  line-height: 1.4;

  svg {
    width: 1.25em;
    height: 1.25em;
    vertical-align: -0.28em;
  }
`;

/** What the pieces mean, and the two rules that they do not show. */
export function Legend({ style }: { style?: CSSProperties }): ReactElement {
  return (
    <Key style={style}>
      {MEANINGS.map(([piece, meaning]) => (
        <span key={piece}>
          <svg viewBox="-50 -50 100 100" aria-hidden="true">
            <PieceShape piece={piece} />
          </svg>{' '}
          {t(meaning)}
        </span>
      ))}
      <span>{t('Ships are straight, and never touch, even at a corner.')}</span>
    </Key>
  );
}

/** How to mark a puzzle. */
export const HOW_TO_PLAY: Phrase = phrase(
  'Each tally counts the ship squares in its line. Choose a square for water, and again for ship, or right-click it. Drag to copy a mark along a line, and choose a tally to fill its line with water. Keys: W, S and Delete.',
);
