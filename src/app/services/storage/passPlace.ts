import * as v from 'valibot';
import type { Names } from '../../model/game.js';
import { namesField } from './fields.js';
import { Format } from './Format.js';

/** Where two people on one device have got to. */
export type PassPlace = {
  readonly names: Names;
  readonly first: 0 | 1;
  /** Who is to arrange a fleet, if anyone. */
  readonly arranging: 0 | 1 | null;
  /** The game in play, if any. */
  readonly id: string | null;
};

const side = v.picklist([0, 1]);
const format = new Format<PassPlace>({
  what: 'The note of your game for two',
  decode: (stored) =>
    v.parse(
      v.object({ names: namesField, first: side, arranging: v.nullable(side), id: v.nullable(v.string()) }),
      stored,
    ),
});

/** The place that was last noted. */
export function readPassPlace(): PassPlace {
  return format.read('pass') ?? { names: ['', ''], first: 0, arranging: null, id: null };
}

/** Notes a change of place, and gives the whole of it. */
export function changePassPlace(change: Partial<PassPlace>): PassPlace {
  const place = { ...readPassPlace(), ...change };
  format.write('pass', place);
  return place;
}
