import { Gameboard, parseCoord, Player, VARIANTS } from 'battleships';
import { across } from '../../../domain/support/testing.js';
import { playSound } from '../../shell/sounds.js';
import { soundMoves } from './soundMoves.js';

jest.mock('../../shell/sounds.js');

test('each weapon has its sound, whichever side uses it', () => {
  const [me, enemy] = ['Ann', 'Bob'].map((name) => {
    const board = new Gameboard({ ...VARIANTS.arsenal, charges: 6 });
    [5, 4, 3, 3, 2].forEach((length, i) => board.placeShip(across(`c${i + 1}`, length)));
    return new Player({ name, board });
  });
  Player.pair(me, enemy);
  soundMoves(me);
  const soundsOf = (player, square, weapon, heading) => {
    playSound.mockClear();
    player.use({ ...parseCoord(square), weapon, heading });
    return playSound.mock.calls.map(([name]) => name);
  };
  expect(soundsOf(me, 'C2', 'sonar')).toEqual(['sonar', 'contact']);
  expect(soundsOf(me, 'A1', 'torpedo', 'right')).toEqual(['torpedo', 'hit']);
  expect(soundsOf(enemy, 'J10', 'barrage')).toEqual(['barrage', 'miss', 'miss', 'miss', 'miss']);
});
