export { createAdmiral, type AdmiralOptions } from './admiral.js';
export { hitOdds } from './odds/forecast.js';
export { cadet, captain, lieutenant } from './strategies.js';
