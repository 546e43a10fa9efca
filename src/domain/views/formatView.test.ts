import { defineRules, formatView, hideShips } from '../index.js';
import { across, boardWith, down, sonar, squares } from '../support/testing.js';

const rules = defineRules({ rows: 3, cols: 4, fleet: [3, 1] });
const board = boardWith(rules, [across('a1', 3), across('d3', 1)], 'a1 a2 d3');

test('draws all that a view holds, and no more', () => {
  const drawn = (first) => ['    A  B  C  D', first, ' 2  o  .  .  .', ' 3  .  .  .  #'].join('\n');
  expect(formatView(board.opponentView())).toBe(drawn(' 1  X  .  .  .'));
  expect(formatView(board.ownerView())).toBe(drawn(' 1  X  S  S  .'));
  expect(formatView(board.ownerView(), { marker: hideShips })).toBe(drawn(' 1  X  .  .  .'));
  expect(formatView(JSON.parse(JSON.stringify(board.ownerView())))).toBe(drawn(' 1  X  S  S  .'));
});

test('a marker cannot tell apart two fleets that answered alike', () => {
  const marker = (...given) => JSON.stringify(given);
  const [one, other] = [across('a1', 3), down('a1', 3)].map((ship) =>
    boardWith(rules, [ship, across('d3', 1)], 'a1 b2 d3'),
  );
  expect(formatView(one.opponentView(), { marker })).toBe(formatView(other.opponentView(), { marker }));
  expect(formatView(one.ownerView(), { marker })).not.toBe(formatView(other.ownerView(), { marker }));
});

test("draws land and the sonar's findings", () => {
  const waters = { rows: 2, cols: 5, fleet: [1], islands: squares('c1'), weapons: { sonar: 1 } };
  const heard = boardWith(defineRules(waters), [across('a1', 1)]);
  for (const label of ['a1', 'e1']) heard.receiveMove(sonar(label));
  expect(formatView(heard.opponentView(), { gap: '', headers: false })).toBe('??^--\n??.--');
});

test('takes other headers, and keeps those that are not given', () => {
  const top = (headers) => formatView(board.opponentView(), { gap: '|', headers }).split('\n').slice(0, 2);
  expect(top({ row: (row) => 'xyz'[row], corner: '+' })).toEqual(['+|A|B|C|D', 'x|X|.|.|.']);
  expect(top({ column: String })).toEqual(['  |0|1|2|3', ' 1|X|.|.|.']);
});

test.each([
  ['This is not a view', board, undefined],
  ['The options must be an object, not a function', board.ownerView(), hideShips],
  ['A marker must be a function, not the text "x"', board.ownerView(), { marker: 'x' }],
  ['The gap must be text, not 2', board.ownerView(), { gap: 2 }],
  ['The headers must be an object, not null', board.ownerView(), { headers: null }],
  ['headers.row must be a function, not a list', board.ownerView(), { headers: { row: [] } }],
  ['headers.column must be a function, not the text "AB"', board.ownerView(), { headers: { column: 'AB' } }],
])('says: %s', (message, view, options) => {
  expect(() => formatView(view, options)).toThrow(message);
});
