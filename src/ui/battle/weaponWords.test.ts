import { t } from '../../languages/current.js';
import { WEAPONS_LESSON } from './weaponWords.js';

test('the lesson names no weapon, as a mission may have only one of them', () => {
  expect(t(WEAPONS_LESSON)).not.toMatch(/sonar|torpedo|barrage/i);
});
