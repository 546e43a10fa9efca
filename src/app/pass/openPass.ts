import type { Rules } from 'battleships';
import { battleRecord } from '../../domain/records/battleRecord.js';
import { firstInRematch } from '../../domain/records/records.js';
import { begun, type Names, type TwoSidedGame } from '../games/game.js';
import { layouts, readLayout, writeLayout } from '../games/setup/layouts.js';
import { keepGame, newGameId } from '../games/storage/games.js';
import { lastPass, type PassPlace } from '../storage/bookmarks.js';

const SIDES_ARRANGING = ['pass-0', 'pass-1'] as const;
const forgetFleets = (): void => SIDES_ARRANGING.forEach((use) => layouts.set(use, null));

/** Where the last two got to, with a change if one is given. */
export function passPlace(change?: Partial<PassPlace>): PassPlace {
  const place: PassPlace = {
    names: ['', ''],
    first: 0,
    arranging: null,
    id: null,
    ...lastPass.latest(),
    ...change,
  };
  if (change) lastPass.note(place);
  return place;
}

/** Sends two people to arrange fresh fleets, the first-named first. A game under way keeps its bookmark meanwhile. */
export function beginArranging(names: Names, first: 0 | 1): PassPlace {
  forgetFleets();
  return passPlace({ names, first, arranging: 0 });
}

/** Begins a rematch, under the same rules. */
export function beginRematch({ names, record }: TwoSidedGame): void {
  writeLayout('pass', readLayout('pass', record.rules));
  beginArranging(names!, firstInRematch(record));
}

/** The rules that the two have chosen. */
export function passRules(): Rules {
  return readLayout('pass').ownerView().rules;
}

/** Goes on from one person's fleet: to the other's, or to the battle. */
export function fleetArranged({ names, first, arranging }: PassPlace): PassPlace {
  if (arranging === 0) return passPlace({ arranging: 1 });
  const [id, rules] = [newGameId(), passRules()];
  const fleets = SIDES_ARRANGING.map((use) => readLayout(use, rules).ownerView().ships);
  keepGame({ ...begun(id, 'pass'), names, record: battleRecord({ rules, names, fleets, first }) });
  forgetFleets();
  return passPlace({ arranging: null, id });
}
