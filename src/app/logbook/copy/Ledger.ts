import * as v from 'valibot';
import { hashText } from '../../../domain/support/rng.js';
import { hashOfEntry, isCopyable, type Entry, type Position } from '../../../live/copies.js';
import { MAX_ENTRIES } from '../../../live/playerRequests.js';
import { browserState } from '../../storage/browserState.js';
import { VERSION } from '../../storage/Collection.js';
import { browserStorage } from '../../storage/SafeStorage.js';
import { parseJson } from '../../support/parseJson.js';
import { COPIED } from '../files/collections.js';

const BATCH_CHARACTERS = 200_000;
/** In place of a local hash: this build cannot read one side's value, so both are left as they are. */
const UNREADABLE = null;
/** In place of a local hash: the two have yet to be compared. */
const UNCOMPARED = 0;

/**
 * For each key on the server: the hash of the server's entry, and the hash of this browser's text when the two
 * last agreed.
 */
type Hashes = Record<string, [there: number, here: number | null]>;

const schema = v.object({
  version: v.literal(VERSION),
  revision: v.number(),
  hashes: v.record(v.string(), v.tuple([v.number(), v.nullable(v.number())])),
});

/** A change to send, and the hash of the text that it was made from. */
export type Change = Entry & { readonly here: number };

/** JSON with its keys in order, so that devices that hold the same value send the same text. */
function inOrder(value: object): string {
  return JSON.stringify(value, (_, each) =>
    each && typeof each === 'object' && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );
}

function placeOf(key: string): [collection: (typeof COPIED)[number], id: string] | undefined {
  const collection = COPIED.find((each) => each.idIn(key) !== undefined);
  return collection && [collection, collection.idIn(key)!];
}

/**
 * The ledger's text while storage is full. If it were stored, it would list values that a reload loses, so it is
 * kept only in memory.
 */
let unsaved: string | undefined;

/**
 * This browser's record of what the server's copy holds, so that only changes need be sent. Everything that it
 * lists has been merged into this browser's storage.
 */
export class Ledger {
  #revision = 0;
  #hashes: Hashes = {};
  /** The keys that the server will not take. */
  readonly refused = new Set<string>();

  /**
   * Loads the saved ledger. It starts empty if a value that it lists has gone from this browser, so that all is
   * fetched again.
   */
  constructor() {
    if (browserStorage.hasStoredAll) unsaved = undefined;
    const { success, output } = v.safeParse(schema, parseJson(unsaved ?? browserState.ledger.get() ?? ''));
    const isHere = ([key, [, here]]: [string, Hashes[string]]): boolean =>
      here === UNREADABLE || browserStorage.get(key) !== null;
    if (success && Object.entries(output.hashes).every(isHere))
      [this.#revision, this.#hashes] = [output.revision, output.hashes];
  }

  get position(): Position {
    return {
      revision: this.#revision,
      digest: Object.values(this.#hashes).reduce((sum, [there]) => sum + there, 0),
    };
  }

  /** The next batch of what the server lacks. A long search is cut short, and then `isAll` is false. */
  changes(): { changes: Change[]; isAll: boolean } {
    const changes: Change[] = [];
    let [characters, compared] = [0, 0];
    for (const key of browserStorage.keys('')) {
      const [place, known] = [placeOf(key), this.#hashes[key]];
      if (!place || known?.[1] === UNREADABLE || this.refused.has(key)) continue;
      const here = hashText(browserStorage.get(key)!);
      if (here === known?.[1]) continue;
      if (compared++ === MAX_ENTRIES || characters > BATCH_CHARACTERS) return { changes, isAll: false };
      const shared = place[0].sharedForm(place[1]);
      const entry = shared && { key, value: inOrder(shared) };
      if (!entry) continue;
      if (hashOfEntry(entry) === known?.[0]) known[1] = here;
      else if (!isCopyable(entry)) this.refused.add(key);
      else {
        changes.push({ ...entry, here });
        characters += entry.value.length;
      }
    }
    return { changes, isAll: true };
  }

  /** Notes that the server has taken these changes, except for the `refused` keys. */
  sent(changes: readonly Change[], refused: readonly string[], revision: number): void {
    for (const change of changes)
      if (refused.includes(change.key)) this.refused.add(change.key);
      else this.#hashes[change.key] = [hashOfEntry(change), change.here];
    this.#revision = revision;
  }

  /** Merges in what has changed on the server. */
  take(entries: readonly Entry[], revision: number): void {
    for (const entry of entries) {
      const [collection, id] = placeOf(entry.key) ?? [];
      collection?.get(id); // reading protects a value of a newer version
      const theirs = collection?.decode(parseJson(entry.value));
      const isReadable = typeof theirs === 'object' && !browserStorage.isProtected(entry.key);
      if (isReadable) collection!.receive(id!, theirs);
      const isHere = isReadable && !!collection!.get(id);
      this.#hashes[entry.key] = [hashOfEntry(entry), isHere ? UNCOMPARED : UNREADABLE];
    }
    this.#revision = revision;
  }

  /** Forgets what the server was thought to hold, so that all of it is read again, and all that it lacks is sent. */
  reset(): void {
    [this.#revision, this.#hashes] = [0, {}];
  }

  save(): void {
    const text = JSON.stringify({ version: VERSION, revision: this.#revision, hashes: this.#hashes });
    if (browserStorage.hasStoredAll) browserState.ledger.set(text);
    else unsaved = text;
  }
}
