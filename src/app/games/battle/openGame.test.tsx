import { renderHook } from '@testing-library/react';
import { RULES } from 'battleships';
import { at, cells, label } from '../../../domain/support/testing.js';
import { challengeFrom } from '../../challenge/linkedGames.js';
import { dismissNotice, useNotices } from '../../shell/notices.js';
import { emptyStorage, fleetOf, savedBattle, gameIds, writeGame } from '../../testing.js';
import { encodeChallenge } from '../links/gameLinks.js';
import { allSummaries, games, keepGame, noteReview, readGame, removeGame } from '../storage/games.js';
import { openGame } from './openGame.js';

beforeEach(emptyStorage);
const settle = () => new Promise((resolve) => setTimeout(resolve));

const stops = [];
afterEach(() => stops.splice(0).forEach((stop) => stop()));

function tab(labels, game = savedBattle({}, labels)) {
  const opened = openGame(game);
  const [me] = opened.players;
  stops.push(opened.start());
  return {
    ...opened,
    me,
    shots: () => me.log.map(({ shot }) => label(shot.at)).join(' '),
    stop: stops.at(-1),
  };
}
const stored = (id) => readGame(id)?.record.shots.map(label).join(' ');

test('follows the shots that another tab adds', async () => {
  const mine = tab('a1 a2');
  writeGame(savedBattle({}, 'a1 a2 b1 b2 c1'));
  await settle();
  expect([mine.shots(), stored('game1')]).toEqual(['a1 a2 b1 b2 c1', 'a1 a2 b1 b2 c1']);
  mine.stop();
});

test('keeps both games when two tabs have gone different ways', () => {
  const mine = tab('a1 a2');
  writeGame(savedBattle({}, 'a1 a2 b1'));
  mine.me.attack(at('c1'));
  expect([stored('game1'), stored(mine.current().id)]).toEqual(['a1 a2 b1', 'a1 a2 c1']);
  expect(location.hash).toBe(`#/battle/${mine.current().id}`);
  expect(renderHook(useNotices).result.current.join()).toContain('fired a different shot');
  mine.stop();
});

test('a game abandoned in another tab stays abandoned', async () => {
  const [mine, other] = [tab('a1 a2'), tab('a1 a2')];
  other.abandon();
  mine.me.attack(at('b1'));
  mine.takeHint();
  await settle();
  expect([stored('game1'), location.hash]).toEqual([undefined, '#/battle']);
});

test('asks the browser to keep its storage once a game has ended', () => {
  navigator.storage = { persist: jest.fn() };
  tab('a1').stop();
  expect(navigator.storage.persist).not.toHaveBeenCalled();
  const last = tab('a1 a2');
  last.me.resign();
  last.stop();
  expect(navigator.storage.persist).toHaveBeenCalledTimes(1);
});

test('does not ask in Firefox, which would open a prompt over the ending', () => {
  navigator.storage = { persist: jest.fn() };
  jest
    .spyOn(navigator, 'userAgent', 'get')
    .mockReturnValue('Mozilla/5.0 (X11; Linux x86_64; rv:113.0) Gecko/20100101 Firefox/113.0');
  tab('a1 a2').me.resign();
  expect(readGame('game1').result).toBeTruthy();
  expect(navigator.storage.persist).not.toHaveBeenCalled();
});

test('a game that has only gone missing from storage is saved again', async () => {
  const mine = tab('a1 a2');
  games.set('game1', null);
  await settle();
  expect(stored('game1')).toBe('a1 a2');
  mine.abandon();
  mine.takeHint();
  await settle();
  expect(stored('game1')).toBeUndefined();
});

test('a resignation in one tab ends the game in the other', async () => {
  const [mine, other] = [tab('a1 a2'), tab('a1 a2')];
  other.me.resign();
  await settle();
  expect(mine.me.getSnapshot()).toMatchObject({ winner: 'enemy', resigned: 'me' });
  expect(gameIds()).toEqual(['game1']);
  mine.stop();
  other.stop();
});

test('a game with no shots has no accuracy', () => {
  tab('').me.resign();
  noteReview('game1', { accuracy: 1, lessons: [] });
  expect(readGame('game1').result).toEqual({ at: expect.any(Number), won: false, shots: 0, resigned: 'me' });
});

test('a challenge that was removed can be played again from its link, and one that is over keeps its rival', () => {
  const codeFrom = (name, shots) =>
    encodeChallenge({ rules: RULES.classic, fleet: fleetOf(1), sender: { name, shots } });
  tab('', challengeFrom(codeFrom('Ann'))).me.attack(at('a1'));
  stops.pop()();
  removeGame(allSummaries()[0]);
  const { me } = tab('', challengeFrom(codeFrom('Ann', 16)));
  for (const square of fleetOf(1).flatMap(cells)) me.attack(square);
  expect(challengeFrom(codeFrom('Bob', 90))).toMatchObject({
    sender: { name: 'Ann' },
    result: { won: false, shots: 17 },
  });
});

test('says so when the position that it opens may be another device’s', () => {
  renderHook(useNotices).result.current.forEach(dismissNotice);
  keepGame(savedBattle({}, 'a1 a2 c1'));
  keepGame(savedBattle({}, 'a1 a2 b1'));
  tab('', readGame('game1'));
  expect(renderHook(useNotices).result.current.join()).toContain('The Logbook has each way');
});
