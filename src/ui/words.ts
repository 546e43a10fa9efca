import { list, phrase, type Phrase } from '../domain/support/phrase.js';
import type { Rules, Weapon } from '../domain/types.js';
import { sentences, t } from '../languages/current.js';

function describeTurn({ turns, shotsPerTurn = 1, volleys }: Rules): string {
  if (turns === 'again-on-hit') return t('A hit earns another shot.');
  if (shotsPerTurn === 1) return t('One shot a turn.');
  if (shotsPerTurn === 'afloat')
    return volleys ? t('A shot for each ship afloat, all at once.') : t('A shot for each ship afloat.');
  return volleys
    ? t('{count, plural, one {# shot} other {# shots}} a turn, all at once.', { count: shotsPerTurn })
    : t('{count, plural, one {# shot} other {# shots}} a turn.', { count: shotsPerTurn });
}

const WEAPONS_IN_PLAY: Record<Weapon, Phrase> = {
  sonar: phrase('sonar // in a list of weapons'),
  torpedo: phrase('torpedoes // in a list of weapons'),
  barrage: phrase('barrages // in a list of weapons'),
};

function describeWeapons(weapons: Rules['weapons'] = {}): string {
  const names = (Object.keys(weapons) as Weapon[]).map((weapon) => WEAPONS_IN_PLAY[weapon]);
  return t('Weapons: {weapons}.', { weapons: list('and', names) });
}

/** The rules in one line. */
export function describeRules(rules: Rules): string {
  const lengths = rules.fleet.map((ship) => ship.length).join('\u00a0');
  return sentences(
    t('{size}, ships of {lengths}. // as in: 10×10, ships of 5 4 3 3 2.', {
      size: `${rules.rows}×${rules.cols}`,
      lengths,
    }),
    !rules.shipsMayTouch && t('No touching.'),
    rules.islands && t('Islands.'),
    // A turn with weapons is not always one shot.
    (!rules.weapons || rules.turns === 'again-on-hit') && describeTurn(rules),
    rules.weapons && describeWeapons(rules.weapons),
    rules.hitsNameShip && t('Hits name the ship.'),
  );
}

/** "12:05". */
export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
