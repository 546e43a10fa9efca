import type { Strategy } from '../../domain/types.js';
import { targetStateOf } from '../../domain/views/targetState.js';
import { chooseMove } from '../admiral.js';
import { QUICK } from '../odds/effort.js';
import { forecast } from '../odds/forecast.js';
import { captain } from '../strategies.js';

/** An Admiral with no past fleets and so many steps to think with. Once they are spent, the Captain takes over. */
export function rationedAdmiral(ration: number): { strategy: Strategy; spent(): number } {
  let spent = 0;
  return {
    spent: () => spent,
    strategy(view, rng) {
      if (spent >= ration) return captain(view, rng);
      const targetState = targetStateOf(view);
      const { byLength, steps } = forecast(targetState, QUICK);
      spent += steps;
      return chooseMove(view, targetState, rng, byLength);
    },
  };
}
