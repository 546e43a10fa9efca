export { cadet, captain, lieutenant } from './strategies.js';
