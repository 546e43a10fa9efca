import { Player, type Rules } from 'battleships';
import { firstInRematch, type Seat } from '../../domain/internal.js';
import { battleRecord, begun, namesIn, type Names, type SavedDuel } from '../model/game.js';
import { stopAll } from '../model/stopAll.js';
import { newGameId, writeGame } from '../services/storage/games.js';
import { forgetLayouts, readLayout, writeLayout } from '../services/storage/layout.js';
import { changePassPlace, type PassPlace } from '../services/storage/passPlace.js';
import { autosave, playingOf, type Autosave } from './autosave.js';
import { soundMoves } from './soundMoves.js';

const SIDES_ARRANGING = ['pass-0', 'pass-1'] as const;

/** Sends two people to arrange fresh fleets, the first-named first. */
export function beginArranging(names: Names, first: 0 | 1): PassPlace {
  SIDES_ARRANGING.forEach(forgetLayouts);
  return changePassPlace({ names, first, arranging: 0, id: null });
}

/** The same for a rematch, under the same rules. */
export function beginRematch({ record }: SavedDuel): PassPlace {
  writeLayout('pass', readLayout('pass', record.rules));
  return beginArranging(namesIn(record), firstInRematch(record));
}

/** The rules that the two have chosen. */
export function passRules(): Rules {
  return readLayout('pass').ownerView().rules;
}

/** Goes on from one person's fleet: to the other's, or to the battle. */
export function fleetArranged({ names, first, arranging }: PassPlace): PassPlace {
  if (arranging === 0) return changePassPlace({ arranging: 1 });
  const rules = passRules();
  const [ownFleet, enemyFleet] = SIDES_ARRANGING.map((use) => readLayout(use, rules).ownerView().ships);
  const record = battleRecord({
    rules,
    names,
    ownFleet: ownFleet!,
    enemyFleet: enemyFleet!,
    first,
    shots: [],
    resigned: null,
  });
  const game: SavedDuel = { ...begun(newGameId()), mode: 'pass', record };
  writeGame(game);
  SIDES_ARRANGING.forEach(forgetLayouts);
  return changePassPlace({ arranging: null, id: game.id });
}

/** Both sides of a battle on one device, and the subscribers that bring it to life. */
export type OpenPass = {
  seats: readonly [Seat, Seat];
  /** Starts the saving and the sounds. Returns the function that stops them. */
  start(): () => void;
  saving: Autosave<SavedDuel>;
};

/** Replays a saved game for two, ready to be played on. */
export function openPass(game: SavedDuel): OpenPass {
  const seats = Player.restore(game.record);
  const saving = autosave(game, playingOf(seats), { saved: (id) => changePassPlace({ id }) });
  return { seats, saving, start: () => stopAll(saving.start(), soundMoves(seats[0], { onOneDevice: true })) };
}
