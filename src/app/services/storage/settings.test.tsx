import { emptyStorage } from '../../testing.js';
import { changeSettings, readSettings } from './settings.js';

beforeEach(emptyStorage);

test('later settings never reach the key that an older build rewrites, and outlast its changes', () => {
  changeSettings({ opponent: 'ensign', firesOnTap: true });
  const first = JSON.parse(localStorage['battleships:settings']);
  expect(first).toEqual({
    version: 1,
    theme: 'system',
    muted: false,
    avatar: 'skipper',
    opponent: 'cadet',
    showThinking: false,
    forgottenAt: 0,
  });
  localStorage['battleships:settings'] = JSON.stringify({ ...first, muted: true });
  expect(readSettings()).toMatchObject({ opponent: 'ensign', firesOnTap: true, muted: true });
  localStorage['battleships:settings'] = JSON.stringify({ ...first, opponent: 'captain' });
  expect(readSettings().opponent).toBe('captain');
});
