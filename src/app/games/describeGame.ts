import { list } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import { rulesTitle } from '../../ui/titles.js';
import { OPPONENTS } from './characters/cast.js';
import type { GameInfo, Names, SavedGame } from './game.js';
import { MODES } from './modes.js';
import { sayName } from './names.js';
import { sayScore } from './scoreWords.js';
import type { GameSummary } from './summary.js';

/** The name in a link whose sender gave none. */
export const UNNAMED_SENDER = 'Your friend';

/** What to call whoever sent a fleet. */
export function senderName(sender: { name: string }): string {
  return nameGivenBy(sender) ?? t('Your friend // in place of a name');
}

/** The name that the sender of a fleet gave, if they gave one. */
export function nameGivenBy(sender?: { name: string }): string | undefined {
  return sender?.name === UNNAMED_SENDER ? undefined : sender?.name;
}

/** Who or what a game was played against. */
export function opponentOf({ mode, opponent, names, sender }: GameInfo): string {
  if (opponent) return t(OPPONENTS[opponent].title);
  if (names) return MODES[mode].isShared ? t(list('and', names)) : sayName(names[1]);
  const name = nameGivenBy(sender);
  if (mode === 'challenge') return name ? t('{name}’s fleet', { name }) : t('A friend’s fleet');
  if (mode === 'search') return t('A hidden fleet');
  return mode === 'daily' ? t('Daily fleet') : t('Practice // noun: a kind of game');
}

/** The two sides, as someone who was neither would call them. */
export function sidesOf(game: GameInfo): Names {
  return game.names ? [sayName(game.names[0]), sayName(game.names[1])] : [t('The player'), opponentOf(game)];
}

/** What to call a game's rules. A mission's have no name of their own. */
export function rulesTitleOf(game: SavedGame | GameSummary): string {
  return game.mission ? t('The Voyage') : rulesTitle(('record' in game ? game.record : game).rules);
}

/** A game's rules and opponent, and whether it had hints. */
export function describeGame(game: SavedGame): string {
  return [rulesTitleOf(game), opponentOf(game), game.hints > 0 && t('with hints')]
    .filter(Boolean)
    .join(' · ');
}

/** The score to beat in a challenge, if there is one. `isAnswer` says that it was made against the reader's own fleet. */
export function describeRival(game: SavedGame | GameSummary, isAnswer?: boolean): string | undefined {
  const { sender } = game;
  const { rules } = 'record' in game ? game.record : game;
  if (!sender?.shots) return undefined;
  const values = { name: senderName(sender), count: sender.shots };
  if (isAnswer)
    return sender.hadHints
      ? sayScore('sankYoursWithHints', rules, values)
      : sayScore('sankYours', rules, values);
  return sender.hadHints ? sayScore('tookWithHints', rules, values) : sayScore('took', rules, values);
}

/** Who won a challenge that had a score to beat, and by how much. To an onlooker the player is not "you". */
export function describeRivalry(
  { sender, result, record: { rules } }: SavedGame,
  toOnlooker?: boolean,
): string | undefined {
  if (!sender?.shots || !result) return undefined;
  const count = Math.abs(result.shots - sender.shots);
  const values = {
    name: nameGivenBy(sender) ?? t('your friend // in place of a name, after the verb'),
    count,
  };
  if (result.drawn) return t('A draw with {name}.', values);
  if (!result.won) return sayScore('rivalWinsBy', rules, { name: senderName(sender), count });
  return toOnlooker ? sayScore('playerBeat', rules, values) : sayScore('youBeat', rules, values);
}
