import type { Lesson, Mistake } from '../../ai/review/coach.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import type { GameInfo } from './game.js';

/** Each kind of mistake: its name, and the advice. */
export const MISTAKE_WORDS: Record<Mistake, { name: Phrase; advice: Phrase }> = {
  'no-room': {
    name: phrase('Firing where no ship fits'),
    advice: phrase('Before you fire, check that a ship still afloat could lie across the square.'),
  },
  'left-wounded': {
    name: phrase('Leaving a wounded ship'),
    advice: phrase('After a hit, stay beside it until the ship sinks: no other square has such odds.'),
  },
  'off-line': {
    name: phrase('Firing off a known line'),
    advice: phrase('Two hits in a row show how a ship lies, so try both ends of the line first.'),
  },
  'too-tight': {
    name: phrase('Searching too tightly'),
    advice: phrase('Space your search by the shortest ship afloat: it cannot slip through a smaller gap.'),
  },
  'edge-early': {
    name: phrase('Searching the edge too early'),
    advice: phrase('Begin near the middle, where ships can lie in more ways, and leave the edge for later.'),
  },
  'left-contact': {
    name: phrase('Leaving a contact'),
    advice: phrase('When the sonar finds a contact, search its squares until you hit the ship.'),
  },
  'poor-aim': {
    name: phrase('Aiming a weapon poorly'),
    advice: phrase('Aim a weapon where it reaches plenty of untried water in which ships still fit.'),
  },
  'lost-charge': {
    name: phrase('Letting charges go to waste'),
    advice: phrase('With full charges a miss earns nothing, so use a weapon before you search on.'),
  },
};

/** A lesson in one sentence, for the end of a game. */
export function describeLesson({ kind, shots: { length: count } }: Lesson): string {
  switch (kind) {
    case 'no-room':
      return t(
        'To work on: {count, plural, one {# shot} other {# shots}} went where no ship afloat could fit.',
        { count },
      );
    case 'left-wounded':
      return t('To work on: {count, plural, one {# shot} other {# shots}} left a wounded ship.', { count });
    case 'off-line':
      return t('To work on: {count, plural, one {# shot} other {# shots}} went off a known line.', { count });
    case 'too-tight':
      return t('To work on: {count, plural, one {# shot} other {# shots}} searched too close to a miss.', {
        count,
      });
    case 'edge-early':
      return t('To work on: {count, plural, one {# shot} other {# shots}} tried the edge too early.', {
        count,
      });
    case 'left-contact':
      return t('To work on: {count, plural, one {# move} other {# moves}} left a contact unfollowed.', {
        count,
      });
    case 'poor-aim':
      return t('To work on: {count, plural, one {# weapon was} other {# weapons were}} poorly aimed.', {
        count,
      });
    case 'lost-charge':
      return t('To work on: {count, plural, one {# charge} other {# charges}} went to waste.', { count });
  }
}

/** The kind that was made most often in these games, with how often. */
export function commonestMistake(games: readonly GameInfo[]): { kind: Mistake; count: number } | undefined {
  const kinds = Object.keys(MISTAKE_WORDS) as Mistake[];
  const counts = kinds.map((kind) => ({
    kind,
    count: games.reduce((sum, { result }) => sum + (result?.mistakes?.[kind] ?? 0), 0),
  }));
  return counts.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count)[0];
}
