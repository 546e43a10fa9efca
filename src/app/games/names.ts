import { locale } from '../../languages/current.js';
import { unmarked } from '../../live/botNames.js';
import { partsOfName } from '../../live/drawnNames.js';
import { nameInLocale } from './drawnWords.js';

/** A stored name as the player reads it. Call it when drawing. */
export const sayName = (name: string): string => nameInLocale(name, locale());

/** Someone's name as the server sent it, which is how it is stored. */
export const storedName = ({ name, drawn }: { name: string; drawn?: string }): string => drawn ?? name;

/**
 * Makes each drawn name or bot's name in a message from the server a getter, which gives it in the current
 * language. The name as it was sent is kept in `drawn`.
 */
export function translateNames(message: unknown): void {
  if (typeof message !== 'object' || !message) return;
  Object.values(message).forEach(translateNames);
  const { name } = message as { name?: unknown };
  if (typeof name === 'string' && (partsOfName(name) || unmarked(name) !== name))
    Object.defineProperties(message, {
      drawn: { value: name, enumerable: true },
      name: { get: () => sayName(name), enumerable: true },
    });
}

/** Someone's name for the host to edit. The mark of a bot is left off, because the server adds it again. */
export const nameToEdit = (person: { name: string }): string => sayName(unmarked(storedName(person)));
