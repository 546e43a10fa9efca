import { useEffect, useState } from 'react';
import { sameCoord } from '../../../domain/grid/coords.js';
import type { OpponentView } from '../../../domain/types.js';
import { sunkShips } from '../../../domain/views/views.js';
import { landingsOf, type Landing } from '../../../react/art/landing.js';

/** A hit or a sinking, for as long as it is shown. */
export type Moment = {
  /** Tells it from the others on its board. */
  id: number;
  /** The shots of one move or volley that had the result. */
  landings: readonly Landing[];
  /** How many ships it leaves afloat. */
  afloat: number;
  /** When it begins and ends, in milliseconds after the move. */
  from: number;
  until: number;
};

type Waters = Pick<OpponentView, 'rules' | 'shots' | 'moves'>;

/** Whatever moves is over in a second. The words stay just long enough to be read, and a ship left adds a line to them. */
const SHOWN_MS = { hit: 1000, sunk: 1300, last: 1800 };

function momentOf({ rules, shots, moves }: Waters, id: number): Moment {
  const { at, result, volley } = shots[id]!;
  const made = moves?.find(
    ({ move, shots }) => move.weapon && shots.some((shot) => sameCoord(shot.at, at)),
  ) ?? {
    move: at,
    shots: shots.filter((shot, i) => (volley === undefined ? i === id : shot.volley === volley)),
  };
  const landings = landingsOf(made, rules).filter((landing) => landing.result === result);
  const afloat = rules.fleet.length - sunkShips(shots).length;
  const from = landings[0]!.ms;
  const kind = result === 'hit' ? 'hit' : afloat > 1 ? 'sunk' : 'last';
  return { id, landings, afloat, from, until: from + SHOWN_MS[kind] };
}

/** The latest hit or sinking on a board, while it is fresh. What was there when the board appeared is never one. */
export function useMoment(view: Waters, result: 'hit' | 'sunk'): Moment | undefined {
  const [past, setPast] = useState(view.shots.length - 1);
  const id = view.shots.findLastIndex((shot) => shot.result === result);
  const moment = id > past ? momentOf(view, id) : undefined;
  const until = moment?.until;
  useEffect(() => {
    if (!until) return;
    const timer = setTimeout(() => setPast(id), until);
    return () => clearTimeout(timer);
  }, [id, until]);
  return moment;
}
