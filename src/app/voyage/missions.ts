import type { Mission, Sea } from './mission.js';
import { ATLANTIC } from './seas/atlantic.js';
import { MEDITERRANEAN } from './seas/mediterranean.js';
import { PACIFIC } from './seas/pacific.js';

/** The seas, in the order that they are sailed. */
export const SEAS: readonly Sea[] = [MEDITERRANEAN, ATLANTIC, PACIFIC];

/** Every mission, in order. */
export const MISSIONS: readonly Mission[] = SEAS.flatMap(({ missions }) => missions);

/** The mission with this id. */
export const missionWith = (id?: string): Mission | undefined => MISSIONS.find((each) => each.id === id);

/** A mission's place in the Voyage, from 1. */
export const numberOf = (mission: Mission): number => MISSIONS.indexOf(mission) + 1;

/** The mission that passing this one opens. */
export const missionAfter = (mission: Mission): Mission | undefined => MISSIONS[numberOf(mission)];

/** The sea that a mission is in. */
export const seaOf = (mission: Mission): Sea => SEAS.find(({ missions }) => missions.includes(mission))!;
