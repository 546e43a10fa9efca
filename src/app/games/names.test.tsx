import { defineRules } from '../../domain/index.js';
import { across } from '../../domain/support/testing.js';
import { speak } from '../../languages/current.js';
import { LANGUAGE_TAGS } from '../../languages/languages.js';
import { ANIMALS, TRAITS } from '../../live/drawnNames.js';
import { joined, newGame, withPerson } from '../../server/referee/liveGame.js';
import { afterMove, lostByRemoval } from '../../server/referee/moves.js';
import { stateFor } from '../../server/referee/stateFor.js';
import { keepLiveState } from '../online/seats/liveGames.js';
import { opponentOf } from './describeGame.js';
import { nameInLocale } from './drawnWords.js';
import { headlineOf } from './ending/verdict.js';
import { replay } from './game.js';
import { decodeGame, encodeGame } from './links/gameLinks.js';
import { translateNames } from './names.js';
import { games, readGame, readSummary } from './storage/games.js';

const drawn = (words) => `\u2068${words}\u2069`;
afterEach(() => speak('en'));

test.each(LANGUAGE_TAGS)('every drawn name is whole and different in %s', (tag) => {
  const names = TRAITS.flatMap((trait) =>
    ANIMALS.map((animal) => nameInLocale(drawn(`${trait} ${animal}`), tag)),
  );
  expect(new Set(names).size).toBe(256);
  expect(names.join()).not.toMatch(/undefined|[:/\u2068]/);
});

test.each([
  ['de', 'Brave Squirrel', 'Mutiges Eichhörnchen'],
  ['fr', 'Brave Otter', 'Loutre courageuse'],
  ['ru', 'Wise Panda', 'Мудрая панда'],
  ['pt-BR', 'Wise Panda', 'Panda Sábio'],
])('the trait agrees with the animal in %s', (tag, words, said) => {
  expect(nameInLocale(drawn(words), tag)).toBe(said);
});

test('a drawn name in a message follows the language, and a typed one stays', () => {
  const people = [{ name: drawn('Brave Otter') }, { name: 'Brave Otter' }];
  translateNames({ people });
  speak('es');
  expect(people.map(({ name }) => name)).toEqual(['Nutria Valiente', 'Brave Otter']);
});

describe('a tournament’s game in the logbook', () => {
  const seat = (name) => ({ player: name, person: { name, avatar: 'pilot' } });
  const rules = defineRules({ rows: 4, cols: 4, fleet: [2] });
  const ready = (game, side) =>
    afterMove(game, side, { type: 'ready', round: 0, ships: [across('a1', 2)] }, 0);
  const arranging = joined(
    { ...newGame(seat('Ann'), rules, 10), tournament: 'cup' },
    seat(drawn('Brave Otter')),
    0,
  );
  const ended = lostByRemoval(ready(ready(arranging, 0), 1), 1, 0);
  function hear(code, game) {
    const state = stateFor(game, 0, 0);
    translateNames(state);
    keepLiveState(code, state);
    return readGame(`live-${code}-0`);
  }

  test('keeps a drawn name as its parts, and takes a rename that an older copy cannot undo', () => {
    const game = hear('a', ended);
    speak('fr');
    expect(opponentOf(game)).toBe('Loutre courageuse');
    const older = readSummary(game.id);
    hear('a', { ...withPerson(ended, 1, seat('Bob').person), number: 9, movedAt: 5 });
    expect(games.merge(game.id, older).names).toEqual(['Ann', 'Bob']);
  });

  test('says that it was won by a removal, in its link too', () => {
    const game = decodeGame(encodeGame(hear('b', ended)));
    expect(headlineOf(game, replay(game))).toEqual(['Victory', 'as the host removed the other player.']);
  });
});
