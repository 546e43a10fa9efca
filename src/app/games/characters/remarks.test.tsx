import { Player } from 'battleships';
import { fleetOf, savedBattle } from '../../testing.js';
import { OPPONENT_IDS } from '../../../ai/roster.js';
import { movesIn } from '../../../domain/views/moves.js';
import { remarksAfter } from './remarks.js';

test.each(OPPONENT_IDS)('neither the player nor the %s says anything twice in a game', (opponent) => {
  for (let seed = 0; seed < 5; seed++) {
    const [me, enemy] = Player.restore(savedBattle({ seed, enemyFleet: fleetOf(seed + 5) }).record);
    const said = { me: [], enemy: [] };
    while (me.isMyTurn || enemy.isMyTurn) {
      (me.isMyTurn ? me : enemy).shootTheEnemy();
      const remarks = remarksAfter(movesIn(me.getSnapshot()), me.getSnapshot().winner, opponent, seed);
      for (const side of ['me', 'enemy'])
        if (said[side].at(-1) !== remarks[side]) said[side].push(remarks[side]);
    }
    for (const lines of Object.values(said)) {
      const wordings = lines.map((line) => line.replace(/\b[A-J]\d+/, '@'));
      expect(new Set(wordings).size).toBe(lines.length);
      expect(lines.length).toBeGreaterThan(8);
      expect(lines.join()).not.toMatch(/[{}]|\/\/|undefined/);
    }
  }
});

test('both characters remark on weapons, whoever uses them', () => {
  const at = { row: 0, col: 0 };
  const after = (entry) => remarksAfter([entry], null, 'captain', 1);
  expect(after({ by: 'me', move: { ...at, weapon: 'sonar' }, shots: [], contact: true })).toEqual({
    me: 'Quiet, all. Listen.',
    enemy: 'I felt that ping in my teeth.',
    speaker: 'enemy',
  });
  expect(after({ by: 'enemy', move: { ...at, weapon: 'barrage' }, shots: [{ at, result: 'miss' }] })).toEqual(
    {
      me: 'All that, and not a scratch.',
      enemy: 'Cast the big net!',
      speaker: 'enemy',
    },
  );
});
