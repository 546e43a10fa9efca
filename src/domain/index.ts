export { autoplay, type AutoplayOptions } from './autoplay.js';
export { formatCoord, parseCoord } from './grid/coords.js';
export { describeShot } from './views/describeShot.js';
export { BattleshipsError, type ErrorCode } from './support/errors.js';
export type { FoundShip } from './foundShips.js';
export { formatView, type TextOptions } from './views/formatView.js';
export { Gameboard } from './Gameboard.js';
export { hideShips, revealShips, type Marker } from './views/markers.js';
export { opponentViewOf } from './views/opponentViewOf.js';
export { Player, type OneSidedTerms, type PlayerOptions } from './Player.js';
export type { BattleRecord, BoardRecord, PlayerRecord } from './records/records.js';
export { createRng } from './support/rng.js';
export { defineRules, type RulesInput } from './rules/rules.js';
export { RULES, VARIANTS, type RuleSetName } from './rules/ruleSets.js';
export { Ship } from './Ship.js';
export type {
  Coord,
  LogEntry,
  OpponentView,
  OwnerView,
  Placement,
  PlayerSnapshot,
  Rng,
  Rules,
  Shot,
  Strategy,
} from './types.js';
export { squaresOf, untriedSquares, type Square } from './views/views.js';
export type { Heading, Move, MoveEntry, MoveMade, MoveResult, Ping, Seat, Weapon } from './types.js';
