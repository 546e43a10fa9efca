import { tacticsOf } from '../src/ai/opponents.js';
import type { OpponentId } from '../src/ai/roster.js';
import { begun, resultOf, type SavedGame } from '../src/app/games/game.js';
import { reviewGame } from '../src/app/games/reviewGame.js';
import type { GameMission } from '../src/app/voyage/mission.js';
import { MISSIONS, numberOf } from '../src/app/voyage/missions.js';
import { newSearch } from '../src/app/voyage/newSearch.js';
import { awardForGame } from '../src/app/voyage/stars.js';
import { Player } from '../src/domain/Player.js';
import { boardWithFleet, shuffledBoard } from '../src/domain/records/fleets.js';
import { restoreOneSided } from '../src/domain/records/restoreOneSided.js';
import { createRng } from '../src/domain/support/rng.js';
import { carryOut, chooseSquares } from '../src/domain/views/chooseSquares.js';
import { repeat } from './measure.js';

const TRIES = Number(process.env.TRIES ?? 500);
/** The numbers of the missions to play, such as "1,2,3". */
const CHOSEN = process.env.MISSIONS?.split(',').map(Number);
const PLAYERS = ['ensign', 'lieutenant', 'admiral'] as const;

/** One try at a mission, by a character in the player's place. */
function play(mission: GameMission, player: OpponentId, seed: number): SavedGame {
  const rng = createRng(`${mission.id} ${seed}`);
  const { strategy } = tacticsOf(player);
  if (mission.kind === 'search') {
    const search = newSearch(mission, rng);
    const { player: me, save } = restoreOneSided(search.record, search);
    while (me.isMyTurn) carryOut(me, chooseSquares(me.getSnapshot().enemy, me.shotsLeft, strategy, seed));
    return { ...begun('', 'search'), ...search, record: save(), result: resultOf(me.getSnapshot(), 0) };
  }
  const { rules, speaker: opponent } = mission;
  const { place, strategy: theirs } = tacticsOf(opponent);
  const hidden = place ? boardWithFleet(rules, place(rules, rng)) : shuffledBoard(rules, rng);
  const me = new Player({ name: 'Me', board: shuffledBoard(rules, rng), strategy, seed });
  const enemy = new Player({ name: 'Enemy', board: hidden, strategy: theirs, seed: seed + TRIES });
  Player.pair(me, enemy);
  while (me.isMyTurn || enemy.isMyTurn) (me.isMyTurn ? me : enemy).makeMove();
  return {
    ...begun('', 'battle'),
    opponent,
    record: Player.save(me, enemy),
    result: resultOf(me.getSnapshot(), 0),
  };
}

function columnsFor(mission: GameMission, player: OpponentId): string {
  const tries = repeat(TRIES, (seed) => {
    const game = play(mission, player, seed);
    const result = { ...game.result!, accuracy: reviewGame(game).accuracy };
    return {
      ...awardForGame(mission, { result, hints: 0 }),
      ...result,
      turns: result.shots - (game.givenShots ?? 0),
    };
  });
  const mean = (of: (each: (typeof tries)[number]) => number | boolean): number =>
    tries.reduce((sum, each) => sum + Number(of(each)), 0) / TRIES;
  const shares = [
    mean(({ won }) => won),
    mean(({ isPassed }) => isPassed),
    mean(({ stars }) => stars === 3),
    mean(({ accuracy }) => accuracy),
  ];
  return [...shares.map((share) => 100 * share), mean(({ turns }) => turns)]
    .map((figure) => figure.toFixed(0).padStart(4))
    .join('');
}

/** How three characters fare at each mission that is a game. */
export function voyage(): void {
  console.log(
    `  ${TRIES} tries each. Per cent that reach the goal, pass and earn three stars; mean skill; mean turns`,
  );
  console.log(`  ${''.padEnd(24)}${PLAYERS.map((player) => player.padStart(20)).join(' |')}`);
  for (const mission of MISSIONS) {
    if (mission.kind === 'puzzle' || CHOSEN?.includes(numberOf(mission)) === false) continue;
    const row = PLAYERS.map((player) => columnsFor(mission, player)).join(' |');
    console.log(`  ${`${numberOf(mission)} ${mission.id}`.padEnd(24)}${row}`);
  }
}
