// What other folders need from this one, and the package does not promise.
export { type Thinker, createThinker } from './admiral.js';
export { advise } from './advise.js';
export { PLACINGS, type Placing } from './arena/placing.js';
export { type Series, fleetFor, pastFleetsFor } from './arena/playGame.js';
export { type Estimate, estimate, quantile } from './arena/statistics.js';
export { type HabitName, type PastFleets, noticedHabits } from './habits/habitWeights.js';
export { type Learner } from './habits/learners.js';
export { LONG_MEMORY, REMEMBERED_FLEETS } from './habits/limits.js';
export { noticedSearch } from './hiding/noticedSearch.js';
export { spreadFor } from './hiding/spread.js';
export { type Chances } from './odds/chances.js';
export { chancePhrase, percent, sharePhrase } from './percent.js';
export { type Lesson, type Mistake, lessonsFrom } from './review/coach.js';
export { luckOf } from './review/luck.js';
export { type OnProgress } from './review/progress.js';
export { admiralsMean, rateWithProgress } from './review/rateLayout.js';
export { reviewWithProgress } from './review/reviewShots.js';
export { OPPONENTS, type PastGame, type Tactics } from './opponents.js';
