import { phrase, type Phrase } from '../../domain/support/phrase.js';
import type { Mark, Piece } from '../../puzzle/pieces.js';

/** What a screen reader calls each mark and piece. */
export const SQUARE_WORDS: Readonly<Record<Mark | Piece, Phrase>> = {
  unknown: phrase('blank // a square'),
  ship: phrase('ship'),
  water: phrase('water'),
  single: phrase('one-square ship'),
  top: phrase('top end'),
  bottom: phrase('bottom end'),
  left: phrase('left end'),
  right: phrase('right end'),
  middle: phrase('middle of a ship'),
};
