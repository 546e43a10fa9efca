import type { IndexedPlacement } from '../../domain/grid/placements.js';
import type { TargetState } from '../../domain/views/targetState.js';
import { normalise, type Group } from './groups.js';
import type { Weighed } from './weigh.js';

/**
 * Given that some ship reaches a contact, a place that misses it is as likely as another ship is to reach it. Changes
 * each group's chances to suit, and returns the chance that there was of the contact.
 */
function hear(groups: readonly Group[], chances: number[][], isHeard: Uint8Array): number {
  const reaches = ({ squares }: IndexedPlacement): boolean => squares.some((square) => isHeard[square]);
  const reaching = groups.map(({ options }) => options.places.map(reaches));
  const missing = chances.map((own, i) =>
    Math.max(0, 1 - own.reduce((sum, chance, place) => (reaching[i]![place] ? sum + chance : sum), 0)),
  );
  const anyReaches = (except?: number): number =>
    1 - groups.reduce((none, { count }, i) => none * missing[i]! ** (i === except ? count - 1 : count), 1);
  chances.forEach((own, i) => {
    const byAnother = anyReaches(i);
    for (let place = 0; place < own.length; place++) if (!reaching[i]![place]) own[place]! *= byAnother;
    normalise(own);
  });
  return anyReaches();
}

/**
 * Weighs the explanations anew, given the open contacts. It takes the contacts one by one, and the ships as
 * independent, so it is exact only for the last ship.
 */
export function givenContacts(weighed: Weighed[], { contacts, states }: TargetState): Weighed[] {
  if (contacts.length === 0) return weighed;
  const heard = contacts.map((contact) => states.map((_, square) => Number(contact.includes(square))));
  return weighed.flatMap(({ explanation, logWeight, count }) => {
    const { groups, logChoices } = explanation;
    const chances = groups.map(({ options }, i) => [...(count?.chances[i] ?? options.weights)]);
    chances.forEach(normalise);
    const given = heard.reduce((log, isHeard) => log + Math.log(hear(groups, chances, isHeard)), logWeight);
    return given > -Infinity
      ? { explanation, logWeight: given, count: { logLayouts: given - logChoices, chances } }
      : [];
  });
}
