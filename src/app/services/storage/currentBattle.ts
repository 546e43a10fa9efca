import * as v from 'valibot';
import { Format } from './Format.js';
import { readGame, type SavedBattle } from './games.js';
import { browserStorage, tabStorage, type SafeStorage } from './SafeStorage.js';

/** What the Battle screen shows: a battle, or with no id the setup of one in which `first` will begin. */
type Place = { readonly id: string | null; readonly first: SavedBattle['first'] };

const schema = v.object({ id: v.nullable(v.string()), first: v.picklist(['me', 'enemy']) });
const placeOn = (storage: SafeStorage): Format<Place> =>
  new Format({
    what: 'The note of your current game',
    version: 1,
    decode: (stored) => v.parse(schema, stored),
    storage,
  });
const thisTab = placeOn(tabStorage);
const latestTab = placeOn(browserStorage);

/** Where this tab was. A new tab takes up the battle played last, unless it is over. */
export function currentBattle(): SavedBattle | { first: SavedBattle['first'] } {
  const own = thisTab.read('current');
  const place = own ?? latestTab.read('current');
  const game = place?.id ? readGame(place.id) : undefined;
  return game?.mode === 'battle' && (own || !game.result) ? game : { first: place?.first ?? 'me' };
}

/** Notes where this tab is, for a reload and for the next new tab. */
export function setCurrentBattle(id: string | null, first: SavedBattle['first'] = 'me'): void {
  for (const place of [thisTab, latestTab]) place.write('current', { id, first });
}
