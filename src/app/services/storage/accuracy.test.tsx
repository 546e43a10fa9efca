import { defineRules } from 'battleships';
import { percent } from '../../../ai/percent.js';
import { across } from '../../../domain/testing.js';
import { emptyStorage, savedBattle } from '../../testing.js';
import { noteReview } from './accuracy.js';
import { readSummary, writeGame } from './games.js';

beforeEach(emptyStorage);

test.each([
  [0.6847, '68%'],
  [0.9997, 'over 99%'],
])('the logbook shows an accuracy of %d as the review does', (accuracy, shown) => {
  const rules = defineRules({ rows: 1, cols: 2, fleet: [1] });
  const fleet = [across('a1', 1)];
  writeGame(
    savedBattle({ rules, ownFleet: fleet, enemyFleet: fleet, result: { at: 5, won: true, shots: 1 } }, 'a1'),
  );
  noteReview('game1', { accuracy, lessons: [] });
  expect(percent(readSummary('game1').result.accuracy)).toBe(shown);
});

test('a game with no shots has no accuracy, even if one was stored', () => {
  const result = { at: 5, won: false, shots: 0, resigned: 'me' };
  writeGame(savedBattle({ result }));
  noteReview('game1', { accuracy: 1, lessons: [] });
  expect(localStorage.getItem('battleships:game:game1')).not.toContain('accuracy');
  writeGame(savedBattle({ result: { ...result, accuracy: 1 } }));
  expect(readSummary('game1').result).toEqual(result);
});
