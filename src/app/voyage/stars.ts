import { cellsOf } from '../../domain/grid/placements.js';
import { indexOf } from '../../domain/grid/coords.js';
import type { GridSize, Placement } from '../../domain/types.js';
import type { SheetSnapshot } from '../../puzzle/PuzzleSheet.js';
import type { GameInfo } from '../games/game.js';
import type { GameMission } from './mission.js';

/** What a try has earned: up to three stars, and whether it opens the next mission. */
export type Award = { readonly stars: number; readonly isPassed: boolean };

/** The most hints with which a puzzle earns its second star. */
export const FEW_HINTS = 2;

/** One star is for the goal, and two are for skill. A loss that was played out at the two-star level still passes. */
export function awardForGame(
  { levels }: GameMission,
  { result, hints }: Pick<GameInfo, 'result' | 'hints'>,
): Award {
  // It is rounded as the screen shows it.
  const skill = Math.round(100 * (result?.accuracy ?? 0));
  const isSkilful = skill >= levels[0];
  if (!result?.won) return { stars: 0, isPassed: isSkilful && !result?.resigned };
  return { stars: 1 + Number(isSkilful) + Number(skill >= levels[1] && hints === 0), isPassed: true };
}

/** What a solved puzzle earns. */
export function awardForPuzzle(hints: number, hasSlipped: boolean): Award {
  return { stars: 1 + Number(hints <= FEW_HINTS) + Number(hints === 0 && !hasSlipped), isPassed: true };
}

type Marks = Pick<SheetSnapshot, 'marks' | 'pencilled'>;

/** Whether a wrong mark in ink has outlasted a change. One that the next tap mends is only a step to the right one. */
export function isSlip(before: Marks, after: Marks, solution: readonly Placement[], size: GridSize): boolean {
  const ships = new Set(solution.flatMap(cellsOf).map((at) => indexOf(at, size)));
  const isWrong = ({ marks, pencilled }: Marks, square: number): boolean =>
    !pencilled[square] && marks[square] === (ships.has(square) ? 'water' : 'ship');
  return after.marks.some((_, square) => isWrong(before, square) && isWrong(after, square));
}
