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
