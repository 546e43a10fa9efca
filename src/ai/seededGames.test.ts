import { createHash } from 'node:crypto';
import { createRng, Player } from '../domain/index.js';
import { boardWithFleet, shuffledBoard } from '../domain/records/fleets.js';
import { NAMED_RULES } from '../domain/rules/ruleSets.js';
import { randomBoard, squares } from '../domain/support/testing.js';
import { tacticsOf } from './opponents.js';
import { OPPONENT_IDS } from './roster.js';

/** A digest of every shot in a seeded game between two of an opponent. The Corsair has seen one game before. */
function digestOf(opponent, rules) {
  const past = [{ fleet: randomBoard(1, rules).ownerView().ships, shots: squares('B2') }];
  const { strategy, place } = tacticsOf(opponent, opponent === 'corsair' ? past : []);
  const [a, b] = [2, 3].map((seed) => {
    const rng = createRng(seed);
    const board = place ? boardWithFleet(rules, place(rules, rng)) : shuffledBoard(rules, rng);
    return new Player({ name: `Side ${seed}`, board, strategy, seed });
  });
  Player.pair(a, b);
  while (!a.getSnapshot().winner) (a.isMyTurn ? a : b).shootTheEnemy();
  const shots = a.log.map(({ shot }) => `${shot.at.row},${shot.at.col}`).join(' ');
  return createHash('sha1').update(shots).digest('hex').slice(0, 6);
}

// These digests are of the games that commit 7ef637b plays.
test.each([
  ['classic', 'e1b6e8 f29956 d71e27 e9d376 45ab29 214cbf'],
  ['russian', '853f1b e7b702 ef3de3 6064d3 986ddf 30cf05'],
  ['mediterranean', '122593 cbea20 21a540 fa5580 21abcf 6885a7'],
  ['salvo', '919cec f1d761 a1bd51 4887b1 ed9a7f 8d6b46'],
])('under %s rules each opponent plays the same game for a seed as ever', (name, digests) => {
  expect(OPPONENT_IDS.map((opponent) => digestOf(opponent, NAMED_RULES[name])).join(' ')).toBe(digests);
});
