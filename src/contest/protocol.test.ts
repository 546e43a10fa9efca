import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { defineRules } from '../domain/rules/rules.js';
import { NAMED_RULES } from '../domain/rules/ruleSets.js';
import { aimsOf, WEAPONS } from '../domain/rules/weapons.js';
import { playContest } from './playContest.js';
import { formatAnswer, gameLines, parseAnswer } from './protocol.js';
import { logTo, scriptedBot } from './testing.js';

const folder = mkdtempSync(join(tmpdir(), 'battleships-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Plays two bots, and gives the lines that the first read. */
async function heardUnder(rules, quirks, games = 1) {
  const path = (name) => join(folder, `${rules}-${games}-${name}`);
  rmSync(path('log'), { force: true });
  const entrants = [
    { name: 'mine', command: scriptedBot(path('a.cjs'), `${logTo(path('log'))}; ${quirks[0] ?? ''}`) },
    { name: 'rival', command: scriptedBot(path('b.cjs'), quirks[1]) },
  ];
  await playContest(entrants, { rules: NAMED_RULES[rules], games, moveMs: 20_000, seed: 's' });
  return readFileSync(path('log'), 'utf8').trimEnd().split('\n');
}

const answering = (answers) =>
  `if (/^(place|fire)/.test(line)) return say(${JSON.stringify(answers)}[shots++])`;

test('the game in docs/bots.md is what the referee writes', async () => {
  const transcript = /^```text\n(> match.*?)^```/ms.exec(readFileSync('docs/bots.md', 'utf8'))[1];
  const after = (start) =>
    [...transcript.matchAll(new RegExp(`^${start} (.*)`, 'gm'))].map(([, rest]) => rest);
  const quirks = [after('<'), [...after('> over win'), ...after('> enemy')]].map(answering);
  expect(await heardUnder('mediterranean', quirks)).toEqual(after('>'));
});

test('so is its game with islands and weapons', async () => {
  const transcript = /^```text\n(> game.*?)^```/ms.exec(readFileSync('docs/bots.md', 'utf8'))[1];
  const [read, written] = [/(?<=^> ).*/gm, /(?<=^< ).*/gm].map((lines) => transcript.match(lines));
  const heard = await heardUnder('archipelago', [written, [written[0], 'torpedo D10 up']].map(answering));
  expect(heard.slice(1, 1 + read.length)).toEqual(read);
});

test('each shot of a weapon is told to both sides', async () => {
  const fleet = 'C1h A2h A3h A4h A5h';
  const heard = await heardUnder('arsenal', [
    answering([fleet, 'TORPEDO a1, Right']),
    answering([fleet, 'torpedo A1 down']),
  ]);
  expect(heard.slice(7, 14)).toEqual([
    ...['miss A1', 'miss B1', 'hit C1'],
    ...['enemy-uses torpedo A1 down', 'enemy A1', 'enemy A2', 'charges 0 0'],
  ]);
});

test('every move with a weapon is read as it was written', () => {
  const moves = WEAPONS.flatMap((weapon) => aimsOf(weapon, NAMED_RULES.arsenal));
  fc.assert(
    fc.property(fc.constantFrom(...moves), (move) => {
      expect(parseAnswer(formatAnswer([move]))).toEqual([move]);
    }),
  );
});

test('a rule that the lines cannot express is refused', () => {
  expect(() => gameLines(defineRules({ ...NAMED_RULES.classic, shotsPerTurn: 3 }))).toThrow(
    /express.*shotsPerTurn/,
  );
  expect(() => gameLines({ ...NAMED_RULES.classic, mines: 2 })).toThrow(/express.*mines/);
});

test('a volley is called at once and answered square by square, and hits name the ship', async () => {
  const heard = await heardUnder('salvo', [
    answering(['A1h A2h A3h A4h A5h', 'a1,b1, C3 j10 A5\r']),
    answering(['A1h A2h A3h A4h A5v', 'J1 J2 J3 A5 B5']),
  ]);
  expect(heard.slice(1, 16)).toEqual([
    ...['game 10 10 5 4 3 3 2', 'rules named volleys', 'place', 'fire 5'],
    ...['hit A1 5 Carrier', 'hit B1 5 Carrier', 'hit C3 3 Cruiser', 'miss J10', 'hit A5 2 Destroyer'],
    ...['enemy J1', 'enemy J2', 'enemy J3', 'enemy A5', 'enemy B5', 'fire 4'],
  ]);
});

test('a hit earns another shot where the rules say so', async () => {
  const heard = (await heardUnder('russian', [])).join('\n');
  expect(heard).toContain('\nrules apart again\n');
  expect(heard).toMatch(/^(hit|sunk) .*\nfire 1$/m);
  expect(heard).not.toMatch(/^(hit|sunk) .*\nenemy/m);
});

test('one process plays all the games of a pair, and the sides take turns to begin', async () => {
  const heard = await heardUnder('mediterranean', [], 4);
  expect(heard.filter((line) => line.startsWith('match'))).toEqual(['match rival']);
  expect(heard.filter((_, i) => heard[i - 1] === 'place')).toEqual([
    'fire 1',
    'enemy A1',
    'fire 1',
    'enemy A1',
  ]);
  expect(new Set(heard.filter((line) => line.startsWith('over'))).size).toBe(4);
});

test('a bot is told that it has won when its enemy cannot place a fleet', async () => {
  expect((await heardUnder('atlantic', ['', answering(['A1h'])])).slice(-2)).toEqual(['place', 'over win']);
});
