import * as v from 'valibot';
import { Format } from './Format.js';
import { browserStorage, tabStorage, type SafeStorage } from './SafeStorage.js';

/** What the Battle screen shows: a battle, or with no id the setup of one in which `first` will begin. */
type Place = { readonly id: string | null; readonly first: Side };

type Side = 'me' | 'enemy';

const schema = v.object({ id: v.nullable(v.string()), first: v.picklist(['me', 'enemy']) });
const placeOn = (storage: SafeStorage): Format<Place> =>
  new Format({
    what: 'The note of your current game',
    decode: (stored) => v.parse(schema, stored),
    storage,
  });
const thisTab = placeOn(tabStorage);
const latestTab = placeOn(browserStorage);

/** Where this tab was, or else where the latest other tab was. */
export function currentPlace(): Place & { isOwn: boolean } {
  const own = thisTab.read('current');
  return { ...(own ?? latestTab.read('current') ?? { id: null, first: 'me' }), isOwn: !!own };
}

/** Notes where this tab is, for a reload and for the next new tab. */
export function setCurrentBattle(id: string | null, first: Side = 'me'): void {
  for (const place of [thisTab, latestTab]) place.write('current', { id, first });
}
