export { createAdmiral, type AdmiralOptions } from './admiral.js';
export { hideFleet, type HidingOptions } from './hiding/hideFleet.js';
export { hitOdds } from './odds/hitOdds.js';
export { parFor, rateLayout, type LayoutRating } from './review/rateLayout.js';
export { reviewShots, type Review, type ReviewedShot } from './review/reviewShots.js';
export { cadet, captain, ensign, lieutenant } from './strategies.js';
export type { Strategy } from '../domain/types.js';
export type { ReviewedMove } from './review/reviewMoves.js';
