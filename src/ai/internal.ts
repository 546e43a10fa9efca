// What other folders need from this one, and the package does not promise.
export { createThinker, type Thinker } from './admiral.js';
export { PLACINGS, type Placing } from './arena/placing.js';
export { fleetFor, pastFleetsFor, shotsToSink, type Series } from './arena/playGame.js';
export { estimate, quantile, type Estimate } from './arena/statistics.js';
export type { HabitName, PastFleets } from './habits/habitWeights.js';
export { REMEMBERED_FLEETS } from './habits/limits.js';
export { chancesFrom, type Chances } from './odds/hitOdds.js';
export { formatChance, percent } from './percent.js';
export { luckOf } from './review/luck.js';
export type { OnProgress } from './review/progress.js';
export { parWithProgress, rateWithProgress } from './review/rateLayout.js';
export { reviewWithProgress } from './review/reviewShots.js';
