// What other folders need from this one, and the package does not promise.
export { Bot } from './Bot.js';
export { entrantsFrom, programFor } from './entrants.js';
export { failureOf, printable } from './Forfeit.js';
export { type Contest, playContest } from './playContest.js';
export { formatCsv } from './report/csv.js';
export { formatReport } from './report/html.js';
export { forfeitsOf, standingsOf, winsAgainst } from './standings.js';
export { starterFor } from './starters.js';
export { loadTactics, moduleFailure } from './strategyModules.js';
