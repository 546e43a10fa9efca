import { setTimeout as sleep } from 'node:timers/promises';
import { randomLayout } from '../../domain/grid/randomLayout.js';
import { defineRules, RULES, untriedSquares } from '../../domain/index.js';
import { NAMED_RULES } from '../../domain/rules/ruleSets.js';
import { across } from '../../domain/support/testing.js';
import { snapshotIn } from '../../live/state.js';
import { JobThread } from '../JobThread.js';
import { afterDeadline } from '../referee/deadlines.js';
import { joined, newGame } from '../referee/liveGame.js';
import { browser, person, restart, rules as customRules } from '../referee/testing.js';
import { until } from '../testing.js';
import { Computers } from './Computers.js';

const tell = (who, act, more) => who.ask('tournament', { act, ...more });

/** A tournament of one round, which its host has entered. */
async function held(rules = RULES.classic) {
  const ann = browser();
  const terms = { title: 'Cup', rules, pace: 60, form: { kind: 'rounds', length: 1 } };
  const { code: id } = await tell(ann, 'create', terms);
  await tell(ann, 'enter', { id, person: { ...person('Ann'), computer: 'admiral' } });
  const add = (computer, who = ann) =>
    tell(who, 'add-computer', { id, computer, name: computer, standsIn: false });
  const view = async () => (await tell(ann, 'follow', { id })).tournament;
  return { id, ann, add, view };
}

/** Ann in battle with the Captain, and with the turn. */
async function againstCaptain() {
  const cup = await held();
  const { id, ann, add } = cup;
  await add('captain');
  ann.code = (await tell(ann, 'start', { id })).tournament.games[0].code;
  await ann.ask('watch');
  const lengths = RULES.classic.fleet.map(({ length }) => length);
  await ann.ask('ready', { ships: randomLayout(RULES.classic, lengths, [], Math.random) });
  await until(() => ann.state.battle?.isMyTurn);
  return cup;
}

const fire = (who) => who.ask('fire', { squares: untriedSquares(snapshotIn(who.state).enemy).slice(0, 1) });

afterEach(() => jest.restoreAllMocks());

test('only the host adds one, only under named rules, and no person can pass for one', async () => {
  const { add, view } = await held();
  expect((await add('cadet', browser())).refusal.code).toBe('not-allowed');
  expect((await (await held(customRules)).add('cadet')).refusal.message).toContain('custom rules');
  await add('cadet');
  expect((await view()).standings.map(({ computer }) => computer)).toEqual([undefined, 'cadet']);
});

test('it answers a shot, and is told only what the shots have shown', async () => {
  const { ann } = await againstCaptain();
  const ask = jest.spyOn(JobThread.prototype, 'ask');
  const shots = ann.state.battle.log.length;
  await fire(ann);
  await until(() => ann.state.battle.log.length === shots + 2);
  const [[job]] = ask.mock.calls;
  expect(Object.keys(job)).toEqual(['computer', 'view', 'shotsLeft']);
  expect(job.view).not.toHaveProperty('ships');
  expect([ann.state.enemy.computer, ann.state.autoShots]).toEqual(['captain', undefined]);
});

test('a move that a stopped server did not make is made by the next', async () => {
  const { ann } = await againstCaptain();
  const shots = ann.state.battle.log.length;
  const play = jest.spyOn(Computers.prototype, 'play').mockImplementation(() => {});
  await fire(ann);
  await restart(async () => play.mockRestore());
  await ann.ask('watch');
  await until(() => ann.state.battle.log.length === shots + 2);
  expect(ann.state.battle.isMyTurn).toBe(true);
});

test('when two servers make the same move, only one of them counts', async () => {
  const salvo = defineRules({ rows: 10, cols: 10, fleet: [5], shotsPerTurn: 3 });
  const cadet = { person: { ...person('Cadet'), computer: 'cadet' }, player: null };
  const waiting = { ...newGame(cadet, salvo, 60), tournament: 'cup', first: 0 };
  const arranging = joined(waiting, { person: person('Ann'), player: 'ann' }, 0);
  let game = afterDeadline(arranging, Infinity, 0, [[across('a1', 5)], [across('a1', 5)]]);
  const games = { onChange() {}, find: async () => game, change: async (_, change) => (game = change(game)) };
  const work = [];
  const options = { games, clock: { now: async () => 0 }, track: (each) => work.push(each) };
  for (const server of [new Computers(options), new Computers(options)]) server.play('code');
  await Promise.all(work);
  expect(game.record.shots).toHaveLength(1);
});

test('one that is removed loses its game', async () => {
  const { id, ann } = await againstCaptain();
  const { tournament } = await tell(ann, 'remove-computer', { id, position: 1 });
  expect(tournament.standings).toMatchObject([{ name: 'Ann', points: 1 }]);
});

test.each(Object.keys(NAMED_RULES))('two play a whole game under %s rules', async (name) => {
  const { id, ann, add, view } = await held(NAMED_RULES[name]);
  // Ann is paired with the first, and the other two with each other.
  for (const computer of ['cadet', 'captain', 'admiral']) await add(computer);
  await tell(ann, 'start', { id });
  // Asking faster would meet the limit on messages, and wait out its second.
  while ((await view()).games.length !== 1) await sleep(70);
  const finished = (await view()).standings.filter(({ hitRate }) => hitRate !== null);
  expect(finished).toHaveLength(2);
});
