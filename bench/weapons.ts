import { advise } from '../src/ai/advise.js';
import { placeFleet } from '../src/ai/arena/placing.js';
import { shotsToSink } from '../src/ai/arena/playGame.js';
import { estimate } from '../src/ai/arena/statistics.js';
import { hideFleet } from '../src/ai/index.js';
import { tacticsOf } from '../src/ai/opponents.js';
import { OPPONENT_IDS, type OpponentId } from '../src/ai/roster.js';
import { heedlessGame } from '../src/ai/testing.js';
import { createRng, defineRules, VARIANTS, type Rules } from '../src/domain/index.js';
import { WEAPON_PRICES } from '../src/domain/rules/ruleSets.js';
import { sonarFindings } from '../src/domain/views/sonar.js';
import { cpuTime, repeat, report } from './measure.js';
import { ODDS_HEADING, reportOdds } from './trueOdds.js';

const GAMES = Number(process.env.GAMES ?? 2000);
/** For each number of open contacts. */
const POSITIONS = 16;

/** The turns that an opponent needs for each of the fleets, which are the same for all. */
function turnsOf(opponent: OpponentId, rules: Rules, isHidden = false): number[] {
  const { strategy } = tacticsOf(opponent);
  return repeat(GAMES, (game) => {
    const rng = createRng(`weapons ${game}`);
    const fleet = isHidden ? hideFleet(rules, { rng }) : placeFleet(rules, 'uniform', rng);
    return shotsToSink(rules, fleet, strategy, game);
  });
}

/** Neither side's firing depends on the other's, so each game of one is set against each of the other. */
function winsOfWhoeverBegins(begins: readonly number[], follows: readonly number[]): number {
  const wins = begins.reduce((sum, turns) => sum + follows.filter((other) => turns <= other).length, 0);
  return wins / (begins.length * follows.length);
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function meanOf(turns: readonly number[]): string {
  const { mean, standardError } = estimate(turns);
  const deviation = standardError * Math.sqrt(turns.length);
  return `${mean.toFixed(2)} ± ${standardError.toFixed(2)} turns, deviation ${deviation.toFixed(1)}`;
}

function ladder(name: 'arsenal' | 'archipelago'): void {
  const rules = VARIANTS[name];
  let below: number[] | undefined;
  for (const opponent of OPPONENT_IDS) {
    const turns = turnsOf(opponent, rules);
    report(`${name}: the ${opponent}`, meanOf(turns));
    if (opponent === 'corsair') below = turnsOf('admiral', rules, true);
    else report('  beginning against itself, wins', percent(winsOfWhoeverBegins(turns, turns)));
    if (below) {
      const share = (winsOfWhoeverBegins(turns, below) + 1 - winsOfWhoeverBegins(below, turns)) / 2;
      report('  against the one below, wins', percent(share));
    }
    below = turns;
  }
}

function alone(): void {
  for (const [weapon, price] of Object.entries(WEAPON_PRICES)) {
    const rules = defineRules({ ...VARIANTS.arsenal, weapons: { [weapon]: price } });
    report(`The admiral with only the ${weapon}`, meanOf(turnsOf('admiral', rules)));
  }
}

function contacts(): void {
  const views = repeat(12, (game) =>
    heedlessGame(game % 2 ? VARIANTS.archipelago : VARIANTS.arsenal, game),
  ).flat();
  // The first hints of all are slowed by the compiler.
  for (const view of views.slice(0, 3)) advise(view, 1);
  console.log(ODDS_HEADING);
  for (const open of [1, 2, 3]) {
    const all = views.filter((view) => sonarFindings(view).contacts.length === open);
    const positions = repeat(POSITIONS, (i) => all[Math.floor(((i + 0.5) * all.length) / POSITIONS)]);
    reportOdds(`Open contacts ${open}`, positions, cpuTime);
  }
}

const PARTS = { contacts, arsenal: () => ladder('arsenal'), archipelago: () => ladder('archipelago'), alone };

export function weapons(): void {
  const wanted = process.env.PARTS?.split(',') ?? Object.keys(PARTS);
  for (const [name, run] of Object.entries(PARTS)) if (wanted.includes(name)) run();
}
