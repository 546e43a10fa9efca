import { RULES } from '../../domain/index.js';
import { afterAct } from './acts.js';
import { newTournament } from './tournament.js';

const TERMS = { title: 'Cup', rules: RULES.classic, pace: 10, form: { kind: 'rounds', length: 3 } };
const ENTER = { act: 'enter', person: { name: 'Sam', avatar: 'pilot' } };
const by = (who, act, cup) => afterAct(cup, act, { publicId: who, ids: [who] }, 0);
const withEntrants = (count) =>
  [...Array(count).keys()].reduce(
    (cup, i) => by(`p${i}`, ENTER, cup),
    newTournament(TERMS, 'host', 'BCDFGH'),
  );
const [pair, full] = [withEntrants(2), withEntrants(200)];
const removed = (cup) => by('host', { act: 'remove', entrant: 0 }, cup);

test.each([
  ['Only the host', 'p0', { act: 'end' }, pair],
  ['It takes two', 'host', { act: 'start' }, removed(pair)],
  ['closed the doors', 'new', ENTER, { ...pair, isOpen: false }],
  ['is full', 'new', ENTER, full],
  ['is full', 'new', ENTER, { ...pair, entrants: Array(400).fill(removed(pair).entrants[0]) }],
  ['is full', 'host', { act: 'restore', entrant: 0 }, by('new', ENTER, removed(full))],
  ['is over', 'new', ENTER, { ...pair, stage: 'over' }],
  ['is over', 'p0', { act: 'sit-out', isOut: true }, { ...pair, stage: 'stopping' }],
  ['not joined', 'new', { act: 'sit-out', isOut: true }, pair],
  ['removed you', 'p0', { act: 'sit-out', isOut: false }, removed(pair)],
  ['no longer in', 'host', { act: 'remove', entrant: 2 }, pair],
])('"%s" is said to %s for %j', (words, who, act, cup) => {
  expect(() => by(who, act, cup)).toThrow(words);
});

test.each(['start', 'end'])('%s does not reopen a tournament that is over', (act) => {
  expect(by('host', { act }, { ...pair, stage: 'over' }).stage).toBe('over');
});

test('the host’s own name does not wait', () => {
  expect(by('host', ENTER, withEntrants(0)).entrants[0].person.name).toBe('Sam');
});

test('no two entrants have one name, drawn or typed', () => {
  expect(new Set(full.entrants.flatMap(({ person, typed }) => [person.name, typed])).size).toBe(400);
});
