// What a browser and the server agree on about the copy of a logbook.
import { hashText } from '../domain/support/rng.js';

/** The most bytes in one value. */
const MAX_VALUE = 64_000;

/** A stored value under its key. The server does not read it. */
export type Entry = { readonly key: string; readonly value: string };

/** How far a browser has read the server's copy: up to a revision, at which its entries' hashes had this sum. */
export type Position = { readonly revision: number; readonly digest: number };

/** What an entry adds to the digest. */
export const hashOfEntry = ({ key, value }: Entry): number => hashText(`${key} ${value}`) >>> 0;

/** The bytes that an entry takes. */
export const sizeOfEntry = ({ key, value }: Entry): number => new TextEncoder().encode(key + value).length;

/** Whether the server takes an entry. PostgreSQL cannot hold a NUL, which JSON never has. */
export function isCopyable(entry: Entry): boolean {
  return /^[\w:-]{1,1500}$/.test(entry.key) && !entry.value.includes('\0') && sizeOfEntry(entry) <= MAX_VALUE;
}
