import { defineRules } from 'battleships';
import { parseMoves } from '../../../domain/grid/notation.js';
import { across } from '../../../domain/support/testing.js';
import { savedBattle, savedOneSided } from '../../testing.js';
import { describeRivalry } from '../describeGame.js';
import { autoShotsBy, replay, resultOf } from '../game.js';
import { rivalsIn, scoreOf } from '../score.js';
import { summaryOf } from '../summary.js';
import { headlineOf, shareText, verdictOf } from './verdict.js';

const rules = defineRules({ rows: 3, cols: 6, fleet: [6] });
const fleet = [across('a1', 6)];
const turns = (mine, theirs) =>
  mine
    .split(' ')
    .flatMap((shot, i) => [shot, theirs.split(' ')[i] ?? []].flat())
    .join(' ');
const HITS = 'a1 b1 c1 d1 e1 f1';

const ended = (game) => ({ ...game, result: { ...game.result, ...resultOf(replay(game), 5) } });

function verdict(shots, wins = 2, earlierShots = 6) {
  const game = ended(savedBattle({ rules, ownFleet: fleet, enemyFleet: fleet }, shots));
  const other = (id, at, won) => summaryOf({ ...game, id, result: { at, won, shots: earlierShots } });
  const others = [other('a', 1, wins > 1), other('b', 2, false), other('later', 9, true)];
  const { word, rest, honour, figures } = verdictOf(game, replay(game), others);
  return [`${word} ${rest}`, honour, figures['Your score']];
}

test('a narrow ending says how narrow, and a clear one does not', () => {
  expect(verdict(turns(HITS, 'a1 b1 c1 d1 a2'))).toEqual([
    'Victory in 6 shots, with only 2 squares left afloat.',
    undefined,
    '2–1',
  ]);
  expect(verdict(turns(HITS, 'a2 b2 c2 d2 e2'))[0]).toBe('Victory in 6 shots.');
  expect(verdict(turns('a1 b1 c1 d1 e1 a2', HITS))[0]).toBe('Defeat after 6 shots, only 1 hit short.');
});

test('a first win and a best are honoured', () => {
  const win = turns(HITS, 'a2 b2 c2 d2 e2');
  expect(verdict(win, 1)[1]).toBe('Your first win against the Lieutenant');
  expect(verdict(win, 2, 7)[1]).toBe('Your best against the Lieutenant');
});

test.each([
  [{}, 'The Lieutenant wins as the player resigned.'],
  [{ mode: 'live', opponent: undefined, names: ['Ann', 'Bob'] }, 'Bob wins as Ann resigned.'],
  [{ result: { resigned: 'me', onTime: true } }, 'The Lieutenant wins on time, after 0 shots.'],
])('a replay names the sides (%#)', (more, headline) => {
  const game = ended(savedBattle({ result: { resigned: 'me' }, ...more }));
  expect(headlineOf(game, replay(game), true).join(' ')).toBe(headline);
});

test.each([
  [5, false, 'Ann took 5 shots, with hints.'],
  [6, false, 'Ann took 6 shots, with hints.'],
  [7, true, 'Ann took 7 shots, with hints.'],
])('six shots against a rival’s %d are a win: %s', (shots, won, rival) => {
  const sender = { name: 'Ann', shots, hadHints: true };
  const game = ended(savedOneSided('challenge', { rules, ships: fleet, sender }, HITS));
  expect([game.result.won, !!game.result.drawn]).toEqual([won, shots === 6]);
  expect(verdictOf(game, replay(game), [])).toMatchObject({
    won,
    lines: [expect.anything(), expect.stringContaining(rival)],
  });
});

test.each([
  [true, true, 'Your best daily fleet'],
  [false, true, undefined],
  [true, false, undefined],
])('a daily (scored: %s) that beats another (scored: %s) has the honour %s', (scored, wasScored, honour) => {
  const game = ended(savedOneSided('daily', { rules, ships: fleet, scored }, HITS));
  const earlier = summaryOf({
    ...game,
    id: 'earlier',
    scored: wasScored,
    result: { at: 1, won: true, shots: 9 },
  });
  expect(verdictOf(game, replay(game), [earlier]).honour).toBe(honour);
});

test('a score is between the same two, whichever of two on one device was named first', () => {
  const games = [
    ['pass', 'Ann Bob', true],
    ['pass', 'bob ann', false],
    ['pass', 'Bob Ann', true],
    ['pass', 'Cat Bob', true],
    ['live', 'Ann Bob', false],
    ['live', 'Annie BOB', true],
  ].map(([mode, names, won]) => ({ mode, names: names.split(' '), result: { won } }));
  expect(scoreOf(games[0], games)).toEqual({ won: 2, lost: 1 });
  expect(rivalsIn(games)).toMatchObject([{ score: { won: 1, lost: 1 } }]);
});

test('a branch that ended second adds nothing to the score, and earns no honour', () => {
  const win = ended(
    savedBattle({ id: 'game_2', rules, ownFleet: fleet, enemyFleet: fleet }, turns(HITS, 'a2 b2 c2 d2 e2')),
  );
  const first = summaryOf({ ...win, id: 'game', result: { at: 1, won: true, shots: 9 } });
  expect(verdictOf(win, replay(win), [first])).toMatchObject({
    honour: undefined,
    figures: { 'Your score': '1–0' },
  });
});

describe('with weapons', () => {
  const armed = defineRules({ ...rules, weapons: { sonar: 1, barrage: 1 } });

  test('a score is in turns, and so is the result to share', () => {
    const sender = { name: 'Ann', shots: 5 };
    const game = ended(
      savedOneSided('challenge', { rules: armed, ships: fleet, sender }, parseMoves('A3 B2s B2b E2b')),
    );
    const { word, rest, lines } = verdictOf(game, replay(game), []);
    expect([`${word} ${rest}`, describeRivalry(game)]).toEqual([
      'Sunk in 3 turns.',
      'You beat Ann by 2 turns.',
    ]);
    expect(shareText(lines.slice(1), replay(game).enemy)).toBe(
      'Ann’s fleet, sunk in 3 turns. Ann took 5 turns.\n·○●',
    );
  });

  test('the shots that the server fired are found among a side’s own moves', () => {
    const more = { rules: armed, ownFleet: fleet, enemyFleet: fleet, autoShots: [2, 3] };
    const game = savedBattle(more, parseMoves('B2s B2b A3 F3'));
    expect(['me', 'enemy'].map((side) => autoShotsBy(game, replay(game), side))).toEqual([[2], [0]]);
  });
});
