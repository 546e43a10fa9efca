export { describeRules, formatTime, RULES_TITLES, rulesTitle } from '../../widgets/internal.js';
export { formatChance, formatShare, signed } from './numbers.js';
