import type { Phrase } from '../../domain/support/phrase.js';
import { Store, useStore } from '../support/Store.js';

/** What an entrant must know of their tournament on any screen, and the way back to it. */
export type Reminder = {
  readonly words: Phrase;
  readonly link: { readonly words: Phrase; readonly href: string };
  /** The time left in their game, as it is shown. A reminder with a clock cannot be dismissed. */
  readonly clock?: string;
  /** Whether it is shown even on the screen that its link leads to. */
  readonly isShownThere?: boolean;
};

/** The reminder that was last set, even if it has been dismissed. */
let latest: Reminder | undefined;
const shown = new Store<Reminder | undefined>(undefined);

/** Sets the reminder, or with nothing takes it away. Setting the same again does not undo a dismissal. */
export function setReminder(reminder?: Reminder): void {
  if (JSON.stringify(reminder) === JSON.stringify(latest)) return;
  latest = reminder;
  shown.set(reminder);
}

/** Hides the reminder until there is another. */
export function dismissReminder(): void {
  shown.set(undefined);
}

/** Hides the reminder if it leads to this route, where the player has now been. */
export function dismissReminderOf(href: string): void {
  if (latest?.link.href === href) dismissReminder();
}

/** The reminder on show, kept up to date. */
export function useReminder(): Reminder | undefined {
  return useStore(shown);
}
