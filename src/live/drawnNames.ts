// A drawn name travels and is stored as its two parts, in English, between marks that no typed name may hold.
// So it fits wherever a name does, cannot be forged, and each reader can say it in their own language.
import { hashText } from '../domain/support/rng.js';
import { unmarked } from './botNames.js';

/** The first parts. Stored names use them, so none may be taken away. */
export const TRAITS: readonly string[] =
  'Brave Merry Clever Swift Kind Calm Curious Loyal Wise Friendly Nimble Golden Silver Dreamy Patient Magic'.split(
    ' ',
  );
/** The second parts, which must stay too. */
export const ANIMALS: readonly string[] =
  'Otter Dolphin Penguin Panda Koala Tiger Lion Falcon Squirrel Hedgehog Swan Pelican Beaver Lynx Swallow Kangaroo'.split(
    ' ',
  );

const NAMES = TRAITS.flatMap((trait) => ANIMALS.map((animal) => `\u2068${trait} ${animal}\u2069`));

/** A name such as Brave Otter. One seed always draws the same, unless that is taken and another is free. */
export function drawName(seed: string, taken: readonly string[] = []): string {
  const start = (hashText(seed) >>> 0) % NAMES.length;
  const names = taken.map(unmarked);
  return [...NAMES.slice(start), ...NAMES].find((name) => !names.includes(name)) ?? NAMES[start]!;
}

/** The positions of a drawn name's parts in `TRAITS` and `ANIMALS`, or nothing for a typed name. */
export function partsOfName(name: string): { trait: number; animal: number } | undefined {
  const i = NAMES.indexOf(unmarked(name));
  return i < 0 ? undefined : { trait: Math.floor(i / ANIMALS.length), animal: i % ANIMALS.length };
}

/** Any name as plain English text, for a program to print. */
export const plainName = (name: string): string =>
  name.replace(/[\u2068\u2069]/g, '').replaceAll('\u00a0', ' ');
