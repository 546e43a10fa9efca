import { BlockedSquares } from '../../domain/grid/BlockedSquares.js';
import type { IndexedPlacement } from '../../domain/grid/placements.js';
import { placementsWithRoom, type NamedShips, type TargetState } from '../../domain/views/targetState.js';

/** Places looked at before a search gives up. */
const BUDGET = 300_000;

/** Whether the ships afloat can all lie somewhere, with every wound on one of them. True when the search gives up. */
export function couldFit(targetState: TargetState): boolean {
  const { rules, wounds, named } = targetState;
  const places = placementsWithRoom(targetState);
  const bearers = wounds.map((wound) => places.filter(({ squares }) => squares.includes(wound)));
  const unhit = places.filter(({ squares }) => !squares.some((square) => wounds.includes(square)));
  const blocked = new BlockedSquares(rules);
  const placed: IndexedPlacement[] = [];
  let steps = 0;

  const isSpare = (ships: NamedShips | undefined): boolean =>
    !ships ||
    placed.filter(({ squares }) => squares.some((square) => named.get(square) === ships)).length <
      ships.count;

  function trying(place: IndexedPlacement, goOn: () => boolean): boolean {
    if (++steps > BUDGET) return true;
    if (!blocked.isFree(place)) return false;
    blocked.take(place);
    placed.push(place);
    const fits = goOn();
    placed.pop();
    blocked.release(place);
    return fits;
  }

  /** Like ships take their places in the order of the list, so that no layout is tried twice. */
  function placeUnhit([length, ...rest]: number[], from = 0): boolean {
    if (length === undefined) return true;
    return unhit.some(
      (place, i) =>
        i >= from &&
        place.squares.length === length &&
        trying(place, () => placeUnhit(rest, rest[0] === length ? i + 1 : 0)),
    );
  }

  function placeWounded(lengths: number[]): boolean {
    const next = wounds.findIndex((wound) => !placed.some(({ squares }) => squares.includes(wound)));
    if (next < 0) return placeUnhit(lengths);
    if (!isSpare(named.get(wounds[next]!))) return false;
    return bearers[next]!.some((place) => {
      const ship = lengths.indexOf(place.squares.length);
      return ship >= 0 && trying(place, () => placeWounded(lengths.filter((_, i) => i !== ship)));
    });
  }

  return placeWounded([...targetState.lengths].sort((a, b) => b - a));
}
