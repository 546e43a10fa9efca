import { formatCoord, type Placement } from '../../domain/index.js';
import { cellAlong } from '../../domain/internal.js';
import type { BoardLabels } from '../labels.js';
import type { EditorNews } from './Arranger.js';

/** Every word that a `FleetEditor` shows or speaks, apart from its `label`. */
export type FleetEditorLabels = BoardLabels & {
  readonly shuffle: string;
  readonly rotate: string;
  /** The name of the list of ships. */
  readonly ships: string;
  /** The name of a ship's button. `standard` is the English one, such as "Cruiser, A1 to C1". */
  readonly ship: (ship: Required<Placement>, standard: string) => string;
  /** The line that says what just happened. `standard` is the English one. */
  readonly news: (news: EditorNews, standard: string) => string;
};

/** Where a ship lies, in words. */
export function describePlace(ship: Placement): string {
  const ends = [ship.at, cellAlong(ship, ship.length - 1)].map(formatCoord);
  return ship.length === 1 ? ends[0]! : ends.join(' to ');
}

/** The news in English. */
export function describeNews(news: EditorNews): string {
  switch (news.kind) {
    case 'idle':
      return 'Drag a ship, or lift it with Enter. A click or R turns it.';
    case 'no-ship':
      return 'Choose a ship first, then its new square.';
    case 'shuffled':
      return 'The fleet is shuffled.';
    case 'rearranged':
      return 'The fleet is rearranged.';
    case 'lifted':
      return `${news.ship.name} lifted. Choose its new square.`;
    case 'turned':
      return `${news.ship.name} will be set down ${news.ship.direction}ly.`;
    case 'fits':
    case 'no-room':
      return `${news.ship.name} over ${describePlace(news.ship)}: ${news.kind === 'fits' ? 'it fits' : 'no room'}.`;
    case 'moved':
      return `${news.ship.name} on ${describePlace(news.ship)}.`;
    case 'left':
      return `${news.ship.name} stays on ${describePlace(news.ship)}.`;
    case 'refused':
      return news.error.message;
  }
}
