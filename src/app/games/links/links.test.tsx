import { defineRules, Player, RULES } from 'battleships';
import fc from 'fast-check';
import { NAMED_RULES } from '../../../domain/rules/ruleSets.js';
import { at, refusal } from '../../../domain/support/testing.js';
import { decodePuzzle, encodePuzzle } from '../../../puzzle/formats/siteLink.js';
import { SMALL, solvablePuzzles } from '../../../puzzle/testing.js';
import { encode, forSharing } from '../../../text/linkCode.js';
import { fleetOf, savedBattle, savedOneSided } from '../../testing.js';
import { decodeChallenge, decodeGame, encodeChallenge, encodeGame } from './gameLinks.js';
import { OPPONENTS_BY_NUMBER, ROSTER } from '../../../ai/roster.js';
import { LINKED_RULES } from './rulesInLinks.js';

function wholeBattle(rules, first = 'me') {
  const game = savedBattle({ rules, first, seed: 0, opponent: 'captain', hints: 1 });
  const [me, enemy] = Player.restore(game.record);
  while (me.isMyTurn || enemy.isMyTurn) (me.isMyTurn ? me : enemy).shootTheEnemy();
  return { ...game, record: Player.save(me, enemy) };
}
const carried = ({ mode, opponent, names, sender, hints, record }) => ({
  mode,
  opponent,
  names,
  sender,
  hints,
  record,
});
const sender = { name: 'Ann', shots: 1, hadHints: true };
const challenge = { rules: RULES.classic, fleet: fleetOf(1) };

test.each([
  ...Object.values(NAMED_RULES),
  defineRules({ rows: 4, cols: 4, fleet: [{ length: 2, name: 'Буксир <b>' }], shotsPerTurn: 3 }),
  defineRules({ rows: 1, cols: 1, fleet: [1] }),
  defineRules({ rows: 26, cols: 26, fleet: Array(50).fill(1), shipsMayTouch: false, turns: 'again-on-hit' }),
])('games and fleets survive their links (%#)', (rules) => {
  const battle = wholeBattle(rules, 'enemy');
  const daily = savedOneSided('daily', { rules }, battle.record.shots.slice(0, rules.volleys ? 5 : 1));
  const resigned = savedBattle({ rules, seed: 0, result: { resigned: 'me' } });
  const duel = {
    ...battle,
    mode: 'pass',
    opponent: undefined,
    names: ['Zoë', 'Al'],
    record: {
      ...battle.record,
      players: battle.record.players.map((side, i) => ({ ...side, name: ['Zoë', 'Al'][i] })),
    },
  };
  for (const game of [
    battle,
    { ...battle, opponent: 'corsair' },
    daily,
    { ...daily, mode: 'challenge', sender },
    resigned,
    duel,
  ])
    expect(carried(decodeGame(encodeGame(game)))).toEqual(carried(game));
  const fleet = fleetOf(1, rules);
  expect(decodeChallenge(encodeChallenge({ rules, fleet, sender }))).toEqual({ rules, fleet, sender });
});

test('the lists whose positions links hold never change their order', () => {
  expect(LINKED_RULES).toEqual(['classic', 'mediterranean', 'atlantic', 'pacific', 'russian', 'solo']);
  expect(OPPONENTS_BY_NUMBER.map((id) => ROSTER[id].number)).toEqual([...OPPONENTS_BY_NUMBER.keys()]);
  expect(OPPONENTS_BY_NUMBER).toEqual(['cadet', 'lieutenant', 'captain', 'admiral', 'ensign', 'corsair']);
});

test('puzzles survive their links', () => {
  fc.assert(
    fc.property(solvablePuzzles(fc.integer({ min: 5, max: 20 }), [[3, 2, 1]], 1), (puzzle) => {
      expect(decodePuzzle(encodePuzzle(puzzle))).toEqual(puzzle);
    }),
  );
  const shapeless = { ...SMALL, shipSquares: [at('e2')] };
  for (const puzzle of [SMALL, shapeless]) expect(decodePuzzle(encodePuzzle(puzzle))).toEqual(puzzle);
  expect([SMALL, shapeless].map((puzzle) => encodePuzzle(puzzle)[0])).toEqual(['1', '2']);
});

test('links are short, and like fleets give unlike links', () => {
  const code = encodeChallenge(challenge);
  const turned = encodeChallenge({
    ...challenge,
    fleet: challenge.fleet.with(4, { ...challenge.fleet[4], at: { row: 0, col: 0 } }),
  });
  expect(code).toHaveLength(16);
  expect([...code].filter((digit, i) => digit === turned[i]).length).toBeLessThan(4);
  expect(encodeGame(wholeBattle(RULES.classic)).length).toBeLessThan(180);
});

test('a link that is sent ends on a letter or digit, and one that lost its last sign still opens', () => {
  const codes = Array.from({ length: 400 }, (_, seed) =>
    encodeChallenge({ ...challenge, fleet: fleetOf(seed) }),
  );
  const unsafe = codes.filter((code) => /[_-]$/.test(code));
  expect(unsafe.length).toBeGreaterThan(5);
  for (const code of codes) expect(forSharing('challenge', code)).toMatch(/[a-z\d]$/i);
  for (const code of unsafe) {
    for (const form of [forSharing('challenge', code), code.replace(/[_-]+$/, '')])
      expect(encodeChallenge(decodeChallenge(form))).toBe(code);
  }
});

test('every cut, and every change of one character, is refused', () => {
  const code = encodeGame(wholeBattle(RULES.mediterranean));
  const damaged = [...code].flatMap((digit, i) => [
    code.slice(0, i),
    ...[...'Aa9_.']
      .filter((other) => other !== digit)
      .map((other) => code.slice(0, i) + other + code.slice(i + 1)),
  ]);
  for (const text of [...damaged, `${code}A`, encodeChallenge(challenge)]) {
    expect(refusal(() => decodeGame(text))).toMatch(/^invalid-input: This link .*(cut short|altered)/);
  }
  expect(refusal(() => decodeGame(code.repeat(1000)))).toBe(
    'invalid-input: This link is too long to be one of ours.',
  );
});

test.each([
  ['game', decodeGame],
  ['challenge', decodeChallenge],
  ['puzzle', decodePuzzle],
])('junk as a %s link gives a result or our own error, even with a true checksum', (kind, decode) => {
  const signed = fc
    .array(fc.oneof(fc.nat(63), fc.nat(4)), { maxLength: 80, size: 'max' })
    .chain((values) =>
      fc
        .constantFrom(1, 2, 3)
        .map((version) => encode(kind, (write) => values.forEach((value) => write(value, 63)), version)),
    );
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), signed), (code) => {
      expect(refusal(() => decode(code))).toMatch(/^(accepted|(?!undefined)[a-z-]+: .+)$/);
    }),
    { numRuns: 1500 },
  );
});

test('a replay says that a game was won on time', () => {
  const game = savedBattle({ result: { resigned: 'enemy', onTime: true } });
  expect(decodeGame(encodeGame(game)).result).toMatchObject({ won: true, onTime: true });
});
