import { shortcutKey } from './shortcutKey.js';

test.each([
  ['a capital', 'R', 'KeyR', 'r'],
  ['a French layout', 'w', 'KeyZ', 'w'],
  ['a Russian layout', 'к', 'KeyR', 'r'],
  ['an Arabic layout', 'ب', 'KeyF', 'f'],
  ['no letter', 'Delete', 'Delete', 'delete'],
])('reads %s', (_, key, code, expected) => {
  expect(shortcutKey({ key, code })).toBe(expected);
});
