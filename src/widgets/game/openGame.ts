import { OPPONENTS_BY_NUMBER } from '../../ai/roster.js';
import type { Gameboard } from '../../domain/Gameboard.js';
import { checkedCoord } from '../../domain/grid/coords.js';
import { Player } from '../../domain/Player.js';
import { boardWithFleet, shuffledBoard } from '../../domain/records/fleets.js';
import type { BattleRecord } from '../../domain/records/records.js';
import { defineRules, sameRules, type RulesInput } from '../../domain/rules/rules.js';
import { NAMED_RULES, RULES_NAMES } from '../../domain/rules/ruleSets.js';
import { badInput } from '../../domain/support/errors.js';
import type { Placement, Rules } from '../../domain/types.js';
import { oneOf } from '../checks.js';
import { store, stored } from '../storage.js';
import type { Opponent } from './gameTasks.js';

/** The player's fleet, while it is being placed. */
export type FleetSetup = { readonly opponent: Opponent; readonly board: Gameboard };
/** The two sides of a battle, the player first. */
export type OpenBattle = { readonly opponent: Opponent; readonly players: readonly [Player, Player] };

/** The most past games that are kept. An opponent may learn from fewer. */
const MOST_PAST_GAMES = 60;

type Saved = { opponent: Opponent; rules: Rules; fleet?: readonly Placement[]; battle?: BattleRecord };

/** Rules by name, as an object, or as that object's JSON, which is how an attribute holds it. */
function readRules(given: string | RulesInput): Rules {
  if (typeof given !== 'string') return defineRules(given);
  if (!given.startsWith('{')) return NAMED_RULES[oneOf('The rules', given, RULES_NAMES)];
  try {
    return defineRules(JSON.parse(given));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return badInput('Rules of your own must be JSON, such as {"rows": 6, "cols": 6, "fleet": [3, 2]}.');
  }
}

/** Replays what was stored, and throws if it is damaged. */
function restore({ opponent, rules, fleet, battle }: Saved): FleetSetup | OpenBattle {
  for (const game of opponent.past) {
    boardWithFleet(rules, game.fleet);
    for (const at of game.shots) checkedCoord(at);
  }
  return battle
    ? { opponent, players: Player.restore(battle) }
    : { opponent, board: boardWithFleet(rules, fleet!) };
}

/** Takes up the stored game, if it has this opponent and these rules, or else begins one. Bad input is refused. */
export function openGame(
  opponent: string,
  given: string | RulesInput,
  storageKey?: string,
): FleetSetup | OpenBattle {
  const name = oneOf('The opponent', opponent, OPPONENTS_BY_NUMBER);
  const rules = readRules(given);
  const resumed = stored(storageKey, (saved: Saved) =>
    saved.opponent.name === name && sameRules(saved.rules, rules) ? restore(saved) : undefined,
  );
  return resumed ?? { opponent: { name, past: [] }, board: shuffledBoard(rules) };
}

/** Starts the battle against this fleet. The player fires first. */
export function beginBattle({ opponent, board }: FleetSetup, enemyFleet: readonly Placement[]): OpenBattle {
  const you = new Player({ name: 'You', board });
  const computer = new Player({
    name: opponent.name,
    board: boardWithFleet(board.ownerView().rules, enemyFleet),
  });
  Player.pair(you, computer);
  return { opponent, players: [you, computer] };
}

/** The game after a finished one, which the opponent remembers. */
export function nextGame({ opponent, players: [you] }: OpenBattle): FleetSetup {
  const { own, enemy } = you.getSnapshot();
  const past = [...opponent.past, { fleet: own.ships, shots: enemy.shots.map(({ at }) => at) }];
  return { opponent: { ...opponent, past: past.slice(-MOST_PAST_GAMES) }, board: shuffledBoard(own.rules) };
}

/** Stores a game now, and at every change. Returns the function that stops it. */
export function keepStored(game: FleetSetup | OpenBattle, storageKey: string): () => void {
  function save(): void {
    const { rules, ships } = 'board' in game ? game.board.ownerView() : game.players[0].getSnapshot().own;
    const play = 'board' in game ? { fleet: ships } : { battle: Player.save(...game.players) };
    store(storageKey, { opponent: game.opponent, rules, ...play } satisfies Saved);
  }
  save();
  return ('board' in game ? game.board : game.players[0]).subscribe(save);
}
