import { phrase } from '../domain/support/phrase.js';
import { createRng, hashText } from '../domain/support/rng.js';
import { badInput } from '../languages/errors.js';

/** The version digit of the links that are written. Every earlier one is read. */
export const LINK_VERSION = 4;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const CHECK_LENGTH = 5;
/** The longest true link, a whole battle on the largest grid with sonar after each miss, has about 6,000 characters. */
const MAX_LENGTH = 10_000;
/** What an autolink may have left off the end of a link from the first release. */
const LOST_ENDINGS = ['', '_', '-', '__', '_-', '-_', '--', '___'];
const DAMAGED = phrase('This link is cut short or has been altered. Ask for it again, and copy all of it.');

/** Adds a number from 0 to `max` to a link. */
export type Write = (value: number, max: number) => void;
/** Takes the next number, written with this `max`, from a link. */
export type Read = (max: number) => number;

const widthFor = (max: number): number => 32 - Math.clz32(max);

/** Six-bit values under a mask drawn from the checksum: no secret, but nothing that the eye can read. */
function masked(values: number[], check: string): number[] {
  const rng = createRng(`link ${check}`);
  return values.map((value) => value ^ Math.floor(rng() * 64));
}

function checksum(kind: string, version: number, values: number[]): string {
  const hash = hashText(`${kind} ${values.join()}`, version - 1);
  return Array.from({ length: CHECK_LENGTH }, (_, i) => DIGITS[(hash >>> (6 * i)) & 63]).join('');
}

function seal(kind: string, version: number, values: number[]): string {
  const check = checksum(kind, version, values);
  const digits = masked(values, check).map((value) => DIGITS[value]);
  return `${version}${check}${digits.join('')}`;
}

/** The values in a code, if its checksum holds. */
function unseal(kind: string, code: string): number[] | undefined {
  const check = code.slice(1, 1 + CHECK_LENGTH);
  const digits = [...code.slice(1 + CHECK_LENGTH)].map((digit) => DIGITS.indexOf(digit));
  const values = masked(digits, check);
  return checksum(kind, Number(code[0]), values) === check ? values : undefined;
}

/** A code: a version digit, a checksum, and the numbers packed bit by bit. Storage keys are made from this form. */
export function encode(kind: string, fill: (write: Write) => void, version: number): string {
  let bits = '';
  fill((value, max) => (bits += max > 0 ? value.toString(2).padStart(widthFor(max), '0') : ''));
  return seal(
    kind,
    version,
    (bits.match(/.{1,6}/g) ?? []).map((six) => parseInt(six.padEnd(6, '0'), 2)),
  );
}

/** The code for a link that is sent. Autolinks drop a final `_` or `-`, so it gains spare bits, which readers ignore. */
export function forSharing(kind: string, code: string): string {
  return /[_-]$/.test(code)
    ? forSharing(kind, seal(kind, Number(code[0]), [...unseal(kind, code)!, 0]))
    : code;
}

/** Reads a code of this kind. One that is damaged, oversized or newer throws 'invalid-input', with words for the player. */
export function decode<T>(kind: string, code: string, take: (read: Read, version: number) => T): T {
  if (code.length > MAX_LENGTH) badInput(phrase('This link is too long to be one of ours.'));
  const version = Number(code[0]);
  if (version > LINK_VERSION && /^\d[\w-]{6}/.test(code))
    badInput(phrase('This link needs a newer version of Battleships, or has been altered.'));
  if (!(version >= 1) || !/^[\w-]+$/.test(code)) badInput(DAMAGED);
  const values = LOST_ENDINGS.map((ending) => unseal(kind, code + ending)).find(Boolean) ?? badInput(DAMAGED);
  const bits = values.map((value) => value.toString(2).padStart(6, '0')).join('');
  let position = 0;
  return take((max) => {
    const value = parseInt(`0${bits.slice(position, (position += widthFor(max)))}`, 2);
    return position > bits.length || value > max ? badInput(DAMAGED) : value;
  }, version);
}

/** Writes a list of at most so many items. */
export function writeList<T>(
  write: Write,
  items: readonly T[],
  max: number,
  writeItem: (item: T) => void,
): void {
  write(items.length, max);
  for (const item of items) writeItem(item);
}

/** Reads what `writeList` wrote. */
export function readList<T>(read: Read, max: number, readItem: () => T): T[] {
  return Array.from({ length: read(max) }, readItem);
}

const MAX_TEXT = 63;
const [ASCII, UNICODE] = [127, 0x10ffff];

/** Writes a name, or with `most` a longer text. */
export function writeText(write: Write, text: string, most: number = MAX_TEXT): void {
  const points = [...text].slice(0, most).map((sign) => sign.codePointAt(0)!);
  const isAscii = points.every((point) => point <= ASCII);
  write(Number(isAscii), 1);
  writeList(write, points, most, (point) => write(point, isAscii ? ASCII : UNICODE));
}

/** Reads what `writeText` wrote. */
export function readText(read: Read, most: number = MAX_TEXT): string {
  const highest = read(1) ? ASCII : UNICODE;
  return String.fromCodePoint(...readList(read, most, () => read(highest)));
}

/** The item at a position that a link gave. */
export function oneOf<T>(items: readonly T[], index: number): T {
  return index < items.length
    ? items[index]!
    : badInput(phrase('This link needs a newer version of Battleships.'));
}
