// A live game as its row holds it. Each shot rewrites the row, so it is kept to a few hundred bytes.
import { formatFleet, formatMoves, parseFleet, parseMoves } from '../../domain/grid/notation.js';
import { defineRules } from '../../domain/rules/rules.js';
import { NAMED_RULES, nameOfRules, type RulesName } from '../../domain/rules/ruleSets.js';
import { phrase } from '../../domain/support/phrase.js';
import type { OwnerView, Rules } from '../../domain/types.js';
import { hasWinner, recordOf, withClockStarted, type LiveGame } from '../referee/liveGame.js';
import { tryAgain } from '../referee/Refused.js';

const VERSION = 3;

/** A game as text. Its record is only the moves and who resigned, since the rest repeats the sides. */
export function formatGame({ rules, sides, record, ...rest }: LiveGame): string {
  return JSON.stringify({
    version: VERSION,
    ...rest,
    rules: nameOfRules(rules) ?? rules,
    sides: sides.map((side) => ({
      ...side,
      ships: side!.ships && formatFleet(side!.ships),
      ...(side!.shown && { shown: formatFleet(side!.shown) }),
    })),
    record: record && { shots: formatMoves(record.shots), resigned: record.resigned },
  });
}

/** Version 1 had no players, and a clock only for the turns of a timed battle. The others run from the last move. */
function fromVersion1(stored: LiveGame, movedAt: number): LiveGame {
  const [host, guest] = stored.sides.map((side) => ({ ...side!, player: null }));
  const sides = guest ? ([host!, guest] as const) : ([host!] as const);
  const game = { ...stored, sides, movedAt, withAnyone: false, invited: null, calledOffBy: null };
  return game.deadline === null && guest && !hasWinner(game) ? withClockStarted(game, movedAt) : game;
}

/** Reads `formatGame`, of any version. Version 1 did not say when it last changed, so `movedAt` is asked. */
export function parseGame(text: string, movedAt: (game: LiveGame) => number): LiveGame {
  const { version, ...stored } = JSON.parse(text);
  if (version > VERSION) throw tryAgain(phrase('This game needs a newer server. Try again in a moment.'));
  if (version < VERSION) return version === 1 ? fromVersion1(stored, movedAt(stored)) : stored;
  const rules: Rules =
    typeof stored.rules === 'string' ? NAMED_RULES[stored.rules as RulesName] : defineRules(stored.rules);
  const fleetIn = (fleet: string): OwnerView['ships'] => parseFleet(fleet, rules) as OwnerView['ships'];
  const sides = stored.sides.map((side: { ships: string | null; shown?: string }) => ({
    ...side,
    ships: side.ships && fleetIn(side.ships),
    ...(side.shown && { shown: fleetIn(side.shown) }),
  }));
  const game = { ...stored, rules, sides };
  const { shots, resigned } = stored.record ?? {};
  return { ...game, record: stored.record && { ...recordOf(game), shots: parseMoves(shots), resigned } };
}
