// Nothing that a player typed reaches someone who has not chosen to see it.
import { defineRules } from '../../domain/rules/rules.js';
import { NAMED_RULES, nameOfRules } from '../../domain/rules/ruleSets.js';
import type { Rules } from '../../domain/types.js';
import { named } from '../../live/botNames.js';
import { drawName, partsOfName } from '../../live/drawnNames.js';
import type { SeatHolder, LiveGame } from './liveGame.js';

/** Someone under their drawn name, which is not the same as their opponent's. */
export function asStranger(
  { person, player }: SeatHolder,
  opponent?: Pick<SeatHolder, 'person'>,
): SeatHolder {
  return { player, person: named(person, drawName(player, opponent && [opponent.person.name])) };
}

/** Whether a game began with a link that one friend sent another, or with Play again between two such friends. */
export function isBetweenFriends({ withAnyone, tournament, sides }: LiveGame): boolean {
  return !withAnyone && !tournament && !partsOfName(sides[0].person.name);
}

/** Rules without any name that was typed for a ship. */
export function withoutTypedNames(rules: Rules): Rules {
  const name = nameOfRules(rules);
  return name ? NAMED_RULES[name] : defineRules({ ...rules, fleet: rules.fleet.map(({ length }) => length) });
}
