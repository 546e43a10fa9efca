import * as v from 'valibot';
import { hashText } from '../../domain/support/rng.js';
import { deviceId } from './browserState.js';
import { Collection, type Definition } from './Collection.js';
import { wholeNumber } from './fields.js';
import { later, mergeByKey, timeAfter } from './merging.js';

type Entries<T> = { readonly devices: Readonly<Record<string, { readonly at: number; readonly value: T }>> };

const schema = v.object({ devices: v.record(v.string(), v.object({ at: wholeNumber, value: v.unknown() })) });

/** Stands for the unknown device that stored a value before devices were told apart. */
export const formerDevice = (value: unknown): string =>
  `v2-${(hashText(JSON.stringify(value)) >>> 0).toString(36)}`;

/**
 * A collection of one value that cannot be merged, such as a bookmark. Each device's own is kept, so that none is
 * lost, and the latest is used.
 */
export class PerDevice<T extends object> extends Collection<Entries<T>> {
  constructor({ key, what, decode }: Pick<Definition<T>, 'key' | 'what' | 'decode'>) {
    super({
      key,
      what,
      decode(stored, version) {
        const entries =
          version < 3
            ? { [formerDevice(stored)]: { at: 0, value: stored } }
            : v.parse(schema, stored).devices;
        const decoded = Object.entries(entries).map(([id, { at, value }]) => [
          id,
          { at, value: decode(value, version) },
        ]);
        return { devices: Object.fromEntries(decoded) };
      },
      merge: (mine, theirs) => ({ devices: mergeByKey(mine.devices, theirs.devices, later) }),
    });
  }

  /** The value that any device noted last. */
  readonly latest = (): T | undefined => this.#latestEntry()?.value;

  note(value: T): void {
    const last = this.#latestEntry();
    if (JSON.stringify(value) !== JSON.stringify(last?.value))
      this.merge('', { devices: { [deviceId()]: { at: timeAfter(last?.at), value } } });
  }

  #latestEntry(): Entries<T>['devices'][string] | undefined {
    const entries = Object.values(this.get()?.devices ?? {});
    return entries.length > 0 ? entries.reduce(later) : undefined;
  }
}
