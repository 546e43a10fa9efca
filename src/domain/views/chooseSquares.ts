import { checkedTarget, indexOf, sameCoord } from '../grid/coords.js';
import { moveRng } from '../support/rng.js';
import type { Coord, Move, OpponentView, Rng, Seat, Shot, Strategy } from '../types.js';
import { viewAfter } from './views.js';

/** Yields each view that a chooser must answer with a move, and returns the moves. */
function* questions(view: OpponentView, shotsLeft: number): Generator<OpponentView, Move[], Move> {
  const { rules, shots } = view;
  if (!rules.volleys) return [yield view];
  const pending: Coord[] = [];
  const tried = new Set(shots.map((shot) => indexOf(shot.at, rules)));
  while (pending.length < shotsLeft) {
    let at = yield Object.freeze({ ...view, pending: Object.freeze([...pending]) });
    // A chooser that knows nothing of volleys picks the same square again, so ask it as if its calls had missed.
    if (pending.some((called) => sameCoord(called, at)))
      at = yield viewAfter(rules, [
        ...shots,
        ...pending.map((called): Shot => ({ at: called, result: 'miss' })),
      ]);
    pending.push(checkedTarget(at, rules, tried));
    tried.add(indexOf(at, rules));
  }
  return pending;
}

/** The random numbers for the choice of one move. */
export function rngFor(seed: number | string, { shots, moves, pending }: OpponentView): Rng {
  return moveRng(seed, (moves ?? shots).length + (pending?.length ?? 0));
}

/** What a strategy does next: one move, or the squares of a whole volley. */
export function chooseSquares(
  view: OpponentView,
  shotsLeft: number,
  strategy: Strategy,
  seed: number | string,
): Move[] {
  const asking = questions(view, shotsLeft);
  let step = asking.next();
  while (!step.done) step = asking.next(strategy(step.value, rngFor(seed, step.value)));
  return step.value;
}

/** Like `chooseSquares`, for a chooser that may answer later. It stops asking once `isWanted` says no. */
export async function awaitSquares(
  view: OpponentView,
  shotsLeft: number,
  choose: (view: OpponentView) => Move | Promise<Move>,
  isWanted: () => boolean = () => true,
): Promise<Move[]> {
  const asking = questions(view, shotsLeft);
  let step = asking.next();
  while (!step.done && isWanted()) step = asking.next(await choose(step.value));
  return step.done ? step.value : [];
}

/** Has a side do what was chosen: use a weapon, or fire at the squares. */
export function carryOut(seat: Pick<Seat, 'use' | 'fire'>, moves: readonly Move[]): unknown {
  return moves[0]?.weapon ? seat.use(moves[0]) : seat.fire(moves);
}
