import { phrase } from '../../domain/support/phrase.js';
import { sayName } from '../games/names.js';
import { readGame } from '../games/storage/games.js';
import { seats } from '../server/liveSeats.js';
import { dismissNotice, renewNotice } from '../shell/notices.js';
import { subscribeToStorage } from '../storage/SafeStorage.js';

const roundsKept = (): Map<string, number> =>
  new Map(seats.all().map((seat) => [seat.code, seat.roundsKept]));

/** It stays until the player goes to another screen, so that it takes no room from their next game. */
function tell(enemy: string | null): void {
  const notice = phrase('Your time ran out, and you lost your game against {name}.', {
    name: enemy ? sayName(enemy) : phrase('a friend // in place of a name'),
  });
  renewNotice(notice);
  addEventListener('hashchange', () => dismissNotice(notice), { once: true });
}

/** Tells the player of each live game that they lose on time while it is not on the screen. Returns the function that stops it. */
export function tellOfLossesOnTime(): () => void {
  let before = roundsKept();
  return subscribeToStorage(() => {
    for (const { code, roundsKept: rounds, enemy } of seats.all()) {
      // A seat that is new to this browser may be of a game that ended long ago.
      const hasJustEnded = rounds > (before.get(code) ?? Infinity);
      if (!hasJustEnded || location.hash.toLowerCase().startsWith(`#/live/${code}`)) continue;
      const result = readGame(`live-${code}-${rounds - 1}`)?.result;
      if (result?.onTime && !result.won) tell(enemy);
    }
    before = roundsKept();
  });
}
