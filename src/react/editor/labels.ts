import { formatCoord } from '../../domain/grid/coords.js';
import { cellAlong } from '../../domain/grid/placements.js';
import { phraseOf } from '../../domain/support/errors.js';
import { phrase, type Phrase, type Values } from '../../domain/support/phrase.js';
import type { Placement } from '../../domain/types.js';
import { shipPhrase } from '../../domain/views/shipPhrase.js';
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

/** Where a ship lies, to be said in any language. */
export function describePlace(ship: Placement): Phrase | string {
  const [first, last] = [formatCoord(ship.at), formatCoord(cellAlong(ship, ship.length - 1))];
  return ship.length === 1
    ? first
    : phrase('{first} to {last} // the squares at the ends of a ship', { first, last });
}

/** What fills the gaps of a message about a ship and where it lies. */
export function shipAndPlace(ship: Required<Placement>): Values {
  return { ship: shipPhrase(ship), place: describePlace(ship) };
}

/** The news, to be said in any language. */
export function describeNews(news: EditorNews, byTouch: boolean): Phrase | string {
  switch (news.kind) {
    case 'idle':
      return byTouch
        ? phrase('Drag a ship to move it. Tap it to turn it.')
        : phrase('Drag a ship, or lift it with Enter. A click or R turns it.');
    case 'no-ship':
      return phrase('Choose a ship first, then its new square.');
    case 'shuffled':
      return phrase('The fleet is shuffled.');
    case 'rearranged':
      return phrase('The fleet is rearranged.');
    case 'lifted':
      return phrase('{ship} lifted. Choose its new square.', shipAndPlace(news.ship));
    case 'turned':
      return news.ship.direction === 'horizontal'
        ? phrase('{ship} will be set down horizontally.', shipAndPlace(news.ship))
        : phrase('{ship} will be set down vertically.', shipAndPlace(news.ship));
    case 'fits':
      return phrase('{ship} over {place}: it fits.', shipAndPlace(news.ship));
    case 'no-room':
      return phrase('{ship} over {place}: no room.', shipAndPlace(news.ship));
    case 'moved':
      return phrase('{ship} on {place}. // place: A1 to C1', shipAndPlace(news.ship));
    case 'left':
      return phrase('{ship} stays on {place}.', shipAndPlace(news.ship));
    case 'refused':
      return phraseOf(news.error);
  }
}
