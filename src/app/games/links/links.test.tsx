import { defineRules, Player, RULES } from 'battleships';
import fc from 'fast-check';
import { allCoords } from '../../../domain/grid/coords.js';
import { parseMoves } from '../../../domain/grid/notation.js';
import { NAMED_RULES } from '../../../domain/rules/ruleSets.js';
import { across, at, cases, refusal } from '../../../domain/support/testing.js';
import { decodePuzzle, encodePuzzle } from '../../../puzzle/formats/siteLink.js';
import { SMALL, solvablePuzzles } from '../../../puzzle/testing.js';
import { encode, forSharing } from '../../../text/linkCode.js';
import { beginPractice, practiceFrom } from '../../challenge/linkedGames.js';
import { fleetOf, savedBattle, savedOneSided } from '../../testing.js';
import { replay } from '../game.js';
import {
  challengeId,
  decodeChallenge,
  decodeGame,
  encodeChallenge,
  encodeGame,
  practiceId,
} from './gameLinks.js';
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
  defineRules({ rows: 4, cols: 6, fleet: [2], islands: [at('f4')], weapons: { torpedo: 6 }, charges: 0 }),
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
  expect(LINKED_RULES).toEqual([
    'classic',
    'mediterranean',
    'atlantic',
    'pacific',
    'russian',
    'solo',
    'arsenal',
    'archipelago',
  ]);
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
        .constantFrom(1, 2, 3, 4)
        .map((version) => encode(kind, (write) => values.forEach((value) => write(value, 63)), version)),
    );
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), signed), (code) => {
      expect(refusal(() => decode(code))).toMatch(/^(accepted|(?!undefined)[a-z-]+: .+)$/);
    }),
    { numRuns: cases(1500) },
  );
});

test('a replay says that a game was won on time', () => {
  const game = savedBattle({ result: { resigned: 'enemy', onTime: true } });
  expect(decodeGame(encodeGame(game)).result).toMatchObject({ won: true, onTime: true });
});

describe('with weapons and islands', () => {
  const rules = defineRules({
    rows: 6,
    cols: 6,
    fleet: [2],
    weapons: { sonar: 1, torpedo: 1, barrage: 1 },
    charges: 6,
  });
  const ships = [across('e6', 2)];
  const practice = (moves) => savedOneSided('practice', { rules, ships }, parseMoves(moves));

  test('every kind of move survives a link', () => {
    const game = practice('C3s A1tr F2tl A1td B6tu D4b E6');
    expect(decodeGame(encodeGame(game)).record.shots).toEqual(game.record.shots);
  });

  test('so does the longest game, with sonar after each miss', () => {
    const large = defineRules({ rows: 26, cols: 26, fleet: [1], weapons: { sonar: 1 } });
    const fleet = [across('z26', 1)];
    const sonar = { ...at('z26'), weapon: 'sonar' };
    const moves = allCoords(large)
      .slice(0, -1)
      .flatMap((square) => [sonar, square, sonar, square]);
    const game = savedBattle({ rules: large, ownFleet: fleet, enemyFleet: fleet }, moves);
    expect(decodeGame(encodeGame(game)).record.shots).toEqual(moves);
  });

  test('links are short, however much land there is', () => {
    const sizeOf = (rules) => encodeChallenge({ rules, fleet: fleetOf(1, rules) }).length;
    const islands = allCoords({ rows: 24, cols: 26 });
    expect(sizeOf(NAMED_RULES.archipelago)).toBe(sizeOf(RULES.classic));
    expect(sizeOf(defineRules({ rows: 26, cols: 26, fleet: [2], islands }))).toBeLessThan(140);
  });

  test('ids tell apart moves, land, prices and charges', () => {
    const tries = ['A1', 'A1s', 'A1b', 'A1tr', 'A1td'].map((move) => practiceId(practice(move)));
    const changes = [
      {},
      { islands: [at('a1')] },
      { islands: [at('a2')] },
      { weapons: { sonar: 2 } },
      { charges: 5 },
    ];
    const fleets = changes.map((change) =>
      challengeId({ rules: defineRules({ ...rules, ...change }), fleet: ships }),
    );
    expect(new Set([...tries, ...fleets]).size).toBe(10);
  });

  test('a second try begins from a move, however many shots came before it', () => {
    const board = { ...replay(practice('C3s A1tr D4b E6')).enemy, ships };
    expect(practiceFrom(beginPractice(board, 2, false)).record.shots).toEqual(parseMoves('C3s A1tr'));
  });
});
