import fc from 'fast-check';
import { createRng, RULES } from '../../domain/index.js';
import { cases } from '../../domain/support/testing.js';
import { afterAct } from './acts.js';
import { pairingFor, REMATCH_AFTER_MS } from './pairing.js';
import { movedOn, withOutcome } from './progress.js';
import { talliesOf, viewOf } from './standings.js';
import { newTournament, withEntrant } from './tournament.js';

const CLOCK = { kind: 'clock', length: 10 };
const rounds = (length) => ({ kind: 'rounds', length });
const as = (id) => ({ publicId: id, ids: [id] });
const enter = (tournament, name, now = 0, id = `p${tournament.entrants.length}`) =>
  afterAct(tournament, { act: 'enter', person: { name, avatar: 'pilot' } }, as(id), now);
const underWay = ({ matches }) => matches.filter(({ result }) => !result);
let codes = 0;
const step = (tournament, now = 0) => movedOn(tournament, now, () => String(codes++));

function begun(count, form) {
  let tournament = newTournament({ title: 'Cup', rules: RULES.classic, pace: 15, form }, 'host', 'BCDFGH');
  for (let i = 0; i < count; i++) tournament = enter(tournament, `Player ${i}`);
  return afterAct(tournament, { act: 'start' }, as('host'), 0);
}

/** A tournament in which these games, each as its winner and its loser, have been played. */
const after = (tournament, ...games) => ({
  ...tournament,
  matches: games.map(([a, b, hits = 1]) => ({
    code: String(codes++),
    sides: [a, b],
    result: { winner: 0, shooting: [hits, 1].map((each) => ({ hits: each, shots: 10 })) },
  })),
});
const sorted = ({ pairs }) => pairs.map((pair) => [...pair].sort().join('-')).sort();

/** Plays a tournament to its end, and shows `check` each step. With `churn`, people come, go and sit out. */
function playOut(count, form, seed, churn, check = () => {}) {
  const rng = createRng(seed);
  let tournament = begun(count, form);
  for (let now = 0; tournament.stage !== 'over'; now += 40_000) {
    const before = tournament;
    check(before, (tournament = step(before, now)), now);
    if (tournament.stage === 'over') break;
    for (const { code } of underWay(tournament))
      if (rng() < 0.7)
        tournament = withOutcome(
          tournament,
          code,
          { winner: Number(rng() < 0.5), onTime: rng() < churn },
          now,
        );
    for (const [i, { attendance }] of tournament.entrants.entries())
      if (attendance !== 'removed' && rng() < churn && now < 3e6) {
        const next = rng() < 0.1 ? 'removed' : attendance === 'in' ? 'out' : 'in';
        tournament = withEntrant(tournament, i, { attendance: next, since: now });
      }
    if (rng() < 3 * churn && tournament.entrants.length < 200) tournament = enter(tournament, 'Late', now);
  }
  return tournament;
}

const fields = fc.oneof(
  { weight: 5, arbitrary: fc.integer({ min: 2, max: 14 }) },
  { weight: 1, arbitrary: fc.integer({ min: 15, max: 200 }) },
);
const churns = fc.constantFrom(0, 0.03, 0.2);

/** Those who could have been given a game in this step, and were not. */
function leftWaiting(before, next) {
  const playing = underWay(next).flatMap(({ sides }) => sides);
  expect(new Set(playing).size).toBe(playing.length);
  const paired = next.matches.slice(before.matches.length).flatMap(({ sides }) => sides);
  expect(paired.filter((i) => before.entrants[i].attendance !== 'in')).toEqual([]);
  return [...next.entrants.keys()].filter(
    (i) => next.entrants[i].attendance === 'in' && !playing.includes(i),
  );
}

function expectToAddUp(tournament) {
  const tallies = talliesOf(tournament);
  const sum = (key) => tallies.reduce((total, tally) => total + tally[key], 0);
  const { length } = tournament.matches;
  expect([sum('points'), sum('lost'), sum('begun')]).toEqual([length + tournament.byes.length, length, 0]);
  const { standings } = viewOf(tournament, 0);
  expect(standings.length).toBe(
    tournament.entrants.filter(({ attendance }) => attendance !== 'removed').length,
  );
  const points = standings.map((line) => line.points);
  expect(points).toEqual([...points].sort((a, b) => b - a));
}

test('against the clock, nobody is in two games or waits beside a free partner, and the table adds up', () => {
  function check(before, next, now) {
    const waiting = leftWaiting(before, next);
    if (now >= 600_000) return expect(next.matches.length).toBe(before.matches.length);
    if (waiting.length < 2) return;
    // Only two who have just met are held, and only while another game may end.
    const tallies = talliesOf(next);
    expect(waiting.map((i) => tallies[i].met.at(-1)).reverse()).toEqual(waiting);
    expect(underWay(before).length).toBeGreaterThan(0);
    expect(now - Math.min(...waiting.map((i) => next.entrants[i].since))).toBeLessThan(REMATCH_AFTER_MS);
  }
  fc.assert(
    fc.property(fields, fc.nat(), churns, (count, seed, churn) =>
      expectToAddUp(playOut(count, CLOCK, seed, churn, check)),
    ),
    {
      numRuns: cases(60),
      examples: [
        [200, 1, 0.03],
        [2, 1, 0],
      ],
    },
  );
});

test('in rounds, no two meet twice or wait beside each other, nobody has two byes, and the table adds up', () => {
  const pairsIn = ({ matches }) => matches.map(({ sides }) => [...sides].sort().join());
  function check(before, next) {
    const waiting = leftWaiting(before, next).filter((i) => !next.byes.slice(before.byes.length).includes(i));
    if (underWay(before).length > 0) return expect(next).toBe(before);
    if (next.round === before.round && next.round >= viewOf(next, 0).lastRound) return;
    const met = new Set(pairsIn(next));
    expect(waiting.flatMap((a) => waiting.filter((b) => a < b && !met.has([a, b].sort().join())))).toEqual(
      [],
    );
  }
  fc.assert(
    fc.property(fields, fc.integer({ min: 1, max: 15 }), fc.nat(), churns, (count, length, seed, churn) => {
      const end = playOut(count, rounds(length), seed, churn, check);
      expect(new Set(pairsIn(end)).size).toBe(end.matches.length);
      expect(new Set(end.byes).size).toBe(end.byes.length);
      expect(end.round).toBeLessThanOrEqual(length);
      expectToAddUp(end);
    }),
    {
      numRuns: cases(60),
      examples: [
        [200, 15, 1, 0.03],
        [2, 15, 1, 0],
      ],
    },
  );
});

test('when all stay, everyone has a game or a bye in every round, up to all-play-all', () => {
  for (let count = 2; count <= 18; count++)
    for (let length = 1; length <= 15; length++) {
      const end = playOut(count, rounds(length), count * length, 0);
      const played = Math.min(length, count - 1 + (count % 2));
      expect([count, length, end.round, end.matches.length]).toEqual([
        count,
        length,
        played,
        played * (count >> 1),
      ]);
      expect(end.byes.length).toBe(played * (count % 2));
    }
});

test('who begins is evened out', () => {
  const tallies = talliesOf(playOut(24, rounds(8), 1, 0));
  expect(Math.max(...tallies.map(({ begun }) => Math.abs(begun)))).toBeLessThanOrEqual(2);
});

test.each([CLOCK, rounds(3)])('winners meet winners: $kind', (form) => {
  const { pairs } = pairingFor(after(begun(8, form), [0, 1], [3, 2], [4, 5], [7, 6]), 0);
  expect(pairs.map((pair) => pair.filter((i) => [0, 3, 4, 7].includes(i)).length).sort()).toEqual([
    0, 0, 2, 2,
  ]);
});

test('the bye goes to the foot of the table', () => {
  const played = { ...after(begun(7, rounds(3)), [0, 1], [2, 3], [5, 4]), byes: [6], round: 1 };
  expect(pairingFor(played, 0).bye).toBe(4);
});

/** The most games that these can have at once, found by trying every way. */
function mostGames([first, ...rest], haveMet) {
  if (rest.length === 0) return 0;
  const without = (other) => rest.filter((each) => each !== other);
  const withFirst = rest.map((other) => (haveMet(first, other) ? 0 : 1 + mostGames(without(other), haveMet)));
  return Math.max(mostGames(rest, haveMet), ...withFirst);
}

test('as people leave and return, the bye goes to the lowest who has played, has had none, and can be spared', () => {
  function check(before, next) {
    if (next.round === before.round) return;
    const tallies = talliesOf(before);
    const haveMet = (a, b) => tallies[a].met.includes(b);
    const present = viewOf(before, 0).standings.filter(({ attendance }) => attendance === 'in');
    const free = present.map(({ entrant }) => entrant);
    const most = mostGames(free, haveMet);
    const canBeSpared = (i) => mostGames(free.toSpliced(free.indexOf(i), 1), haveMet) === most;
    const able = free.filter((i) => free.length % 2 === 1 && !before.byes.includes(i) && canBeSpared(i));
    expect(next.matches.length - before.matches.length).toBe(most);
    expect(next.byes[before.byes.length]).toBe(able.findLast((i) => tallies[i].met.length) ?? able.at(-1));
  }
  const [counts, lengths] = [fc.integer({ min: 3, max: 9 }), fc.integer({ min: 2, max: 7 })];
  fc.assert(
    fc.property(counts, lengths, fc.nat(), churns, (count, length, seed, churn) => {
      playOut(count, rounds(length), seed, churn, (before, next) => {
        if (before.entrants.filter(({ attendance }) => attendance === 'in').length <= 9) check(before, next);
      });
    }),
    { numRuns: cases(200) },
  );
});

test('someone who joins late is given a game, and not the bye', () => {
  const played = { ...after(begun(4, rounds(2)), [0, 1], [2, 3]), round: 1 };
  const { pairs, bye } = pairingFor(enter(played, 'Late'), 0);
  expect([bye, pairs.flat().includes(4)]).toEqual([3, true]);
});

describe('computers', () => {
  const withCadet = (tournament, standsIn = false) =>
    afterAct(tournament, { act: 'add-computer', computer: 'cadet', name: 'Cadet', standsIn }, as('host'), 0);

  test('a stand-in plays whoever would have the bye, and nobody when the number is even', () => {
    const odd = withCadet({ ...after(begun(5, rounds(2)), [0, 1], [2, 3]), byes: [4], round: 1 }, true);
    expect([sorted(pairingFor(odd, 0)).includes('3-5'), pairingFor(odd, 0).bye]).toEqual([true, undefined]);
    const even = pairingFor(withEntrant(odd, 1, { attendance: 'out' }), 0);
    expect([even.pairs.flat().sort(), even.bye]).toEqual([[0, 2, 3, 4], undefined]);
  });

  test('against the clock they play only a person who is left over', () => {
    const three = withCadet(withCadet(withCadet(begun(3, CLOCK))));
    expect(sorted(pairingFor(three, 0))).toEqual(['0-1', '2-3']);
  });

  test('they begin no round by themselves', () => {
    const out = (tournament, i) => withEntrant(tournament, i, { attendance: 'out' });
    expect(pairingFor([0, 1].reduce(out, withCadet(withCadet(begun(2, rounds(3))))), 0).pairs).toEqual([]);
  });

  test('they take no place from a person', () => {
    const { standings } = viewOf(after(withCadet(begun(2, CLOCK)), [2, 0], [2, 1], [0, 1]), 0);
    expect(standings.map(({ computer, place }) => computer ?? place)).toEqual(['cadet', 1, 2]);
  });

  test('there are eight at most', () => {
    const eight = Array.from({ length: 8 }).reduce((next) => withCadet(next), begun(2, CLOCK));
    expect(() => withCadet(eight)).toThrow('no room for another computer');
  });
});

test('two who have just met wait for another game to end, but not for long, nor if there is none', () => {
  const alone = after(begun(2, CLOCK), [0, 1]);
  const four = after(begun(4, CLOCK), [0, 1]);
  const busy = { ...four, matches: [...four.matches, { code: 'x', sides: [2, 3] }] };
  expect([pairingFor(alone, 0), pairingFor(busy, 0), pairingFor(busy, REMATCH_AFTER_MS)].map(sorted)).toEqual(
    [['0-1'], [], ['0-1']],
  );
});

test('a round that cannot be paired waits three minutes for those who are away', () => {
  const stalled = withEntrant(begun(2, rounds(1)), 1, { attendance: 'away' });
  expect([step(stalled, 179_000).stage, step(stalled, 180_000).stage]).toEqual(['playing', 'over']);
});

test('ties go by the points of the opponents met, then by hit rate, and are then shared', () => {
  const { standings } = viewOf(after(begun(9, CLOCK), [0, 1], [1, 2], [3, 4, 5], [5, 6], [7, 8]), 0);
  expect(standings.slice(0, 5).map(({ entrant, place }) => [entrant, place])).toEqual([
    [0, 1],
    [1, 1],
    [3, 3],
    [5, 4],
    [7, 4],
  ]);
});

test('two of one name are told apart, within the length of a name', () => {
  const long = 'x'.repeat(24);
  const { entrants } = ['Sam', 'sam', 'S\u200bam', long, long].reduce(
    (next, name) => enter(next, name),
    begun(2, CLOCK),
  );
  expect(entrants.slice(2).map(({ typed }) => typed)).toEqual([
    'Sam',
    'sam 2',
    'S\u200bam 3',
    long,
    `${'x'.repeat(22)} 2`,
  ]);
});

test('the 201st is refused', () => {
  expect(() => enter(begun(200, CLOCK), 'Late')).toThrow('it takes 200 players');
});
