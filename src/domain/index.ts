export { autoplay, type AutoplayOptions } from './autoplay.js';
export { formatCoord, parseCoord } from './coords.js';
export { describeShot } from './describeShot.js';
export { BattleshipsError, type ErrorCode } from './errors.js';
export type { FoundShip } from './foundShips.js';
export { Gameboard } from './Gameboard.js';
export { hideShips, revealShips, type Marker } from './markers.js';
export { opponentViewOf } from './opponentViewOf.js';
export {
  Player,
  type LogEntry,
  type OneSidedTerms,
  type PlayerOptions,
  type PlayerSnapshot,
} from './Player.js';
export type { BattleRecord, BoardRecord, PlayerRecord } from './records.js';
export { createRng } from './rng.js';
export { defineRules, type RulesInput } from './rules.js';
export { RULES, VARIANTS, type RuleSetName } from './ruleSets.js';
export { Ship } from './Ship.js';
export type { Coord, OpponentView, OwnerView, Placement, Rng, Rules, Shot, Strategy } from './types.js';
export { squaresOf, untriedSquares, type Square } from './views.js';
