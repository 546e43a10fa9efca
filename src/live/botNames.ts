// A bot's name begins with a mark, so that the mark goes wherever the name does: lists, replays and notifications.
import type { Person } from './fields.js';

/** Its space does not break, which also tells it from a name that somebody typed. */
const MARK = 'Bot\u00a0';

/** Whether a name, as it is sent and stored, is a bot's. */
export const isBotName = (name: string): boolean => name.startsWith(MARK);

/** A name without the mark of a bot. */
export const unmarked = (name: string): string => (name.startsWith(MARK) ? name.slice(MARK.length) : name);

/** Someone under this name, with the mark if they are a bot. */
export function named(person: Person, name: string = person.name): Person {
  return { ...person, name: person.isBot ? MARK + unmarked(name) : name };
}
