import { browserState } from './browserState.js';

beforeEach(() => localStorage.clear());

test.each([
  ['device', 'device', '12345678', '12345678'],
  ['hasServer', 'has-server', 'no', 'no'],
  ['proposedSecret', 'proposed', 'ab12', 'ab12'],
  ['clockBehindMs', 'clock', '-90000', -90000],
  ['isNotCopying', 'not-copying', 'yes', true],
  ['copiedAt', 'copied-at', '1700000000000', 1700000000000],
  ['ledger', 'ledger', '{"version":4}', '{"version":4}'],
  ['newsDigest', 'news', '-77', -77],
  ['blocked', 'blocked', '[{"id":"a","name":"Ann"}]', [{ id: 'a', name: 'Ann' }]],
  ['formerIds', 'former-ids', '{"a":"b"}', { a: 'b' }],
  ['lostSeats', 'lost-seats', '["abc"]', ['abc']],
  ['tournament', 'tournament', 'abcdef', 'abcdef'],
  ['pushEndpoint', 'push', 'https://push.example/1', 'https://push.example/1'],
  ['wasPushOffered', 'push-offered', 'yes', true],
])('reads %s as a released browser stored it', (name, key, text, value) => {
  localStorage.setItem(`battleships-live:${key}`, text);
  expect(browserState[name].get()).toEqual(value);
});

test('a damaged list reads as an empty one', () => {
  localStorage.setItem('battleships-live:blocked', '[{"id');
  expect(browserState.blocked.get()).toEqual([]);
});
