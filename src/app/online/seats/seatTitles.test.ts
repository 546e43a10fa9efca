import { defineRules, RULES } from 'battleships';
import { speak } from '../../../languages/current.js';
import { shownTitle, storedTitle } from './seatTitles.js';

afterEach(() => speak('en'));

test('a seat keeps its title in English, and shows it in the player’s language', () => {
  speak('fr', {
    'Classic // a set of rules': 'Classique',
    'Custom {size} // a set of rules': 'Libre {size}',
  });
  const stored = [RULES.classic, defineRules({ rows: 4, cols: 6, fleet: [2] })].map(storedTitle);
  expect(stored).toEqual(['Classic', 'Custom 4×6']);
  expect([...stored, 'Arctic'].map(shownTitle)).toEqual(['Classique', 'Libre 4×6', 'Arctic']);
});
