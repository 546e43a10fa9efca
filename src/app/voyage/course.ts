import type { Mission } from './mission.js';
import { MISSIONS, numberOf } from './missions.js';
import { standingOf } from './progress.js';

/** Whether a mission may be played: it is the first, it has been passed, or the one before it has. */
export function isOpen(mission: Mission): boolean {
  const previous = MISSIONS[numberOf(mission) - 2];
  return !previous || standingOf(previous).isPassed || standingOf(mission).isPassed;
}

/** The first mission that has not been passed. There is none once the Voyage is complete. */
export const nextMission = (): Mission | undefined => MISSIONS.find((each) => !standingOf(each).isPassed);

/** The stars that these missions have earned. */
export function starsIn(missions: readonly Mission[]): number {
  return missions.reduce((sum, each) => sum + standingOf(each).stars, 0);
}
