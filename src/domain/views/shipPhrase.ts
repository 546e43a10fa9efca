import { phrase, type Phrase } from '../support/phrase.js';

const KNOWN_SHIPS: Readonly<Record<string, Phrase>> = {
  Dreadnought: phrase('Dreadnought // a ship of six squares or more'),
  Carrier: phrase('Carrier // a ship'),
  Battleship: phrase('Battleship // a ship'),
  Cruiser: phrase('Cruiser // a ship'),
  Submarine: phrase('Submarine // a ship'),
  Destroyer: phrase('Destroyer // a ship'),
  'Patrol boat': phrase('Patrol boat // a ship of one square'),
  'Patrol Boat': phrase('Patrol Boat // a ship of the boxed game'),
};

/** A ship's name, to be said in any language. One that is not ours stays as it was given. */
export function shipPhrase({ name }: { readonly name: string }): Phrase | string {
  return Object.hasOwn(KNOWN_SHIPS, name) ? KNOWN_SHIPS[name]! : name;
}
