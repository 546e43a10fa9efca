// Brings the catalogues in line with the source, and lists what is wrong. With --check it changes nothing.
// Languages may be named, to leave the others alone.
import { isArgumentElement, isPluralElement, isSelectElement } from '@formatjs/icu-messageformat-parser';
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { allMessages, CATALOGUES, englishOf, gapsOf, readCatalogue, translatedTags } from './messages.js';

const { values: options, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});

/** The forms that a count needs in a language, for counts up to 200. */
function formsOf(tag) {
  const rules = new Intl.PluralRules(tag);
  return new Set(Array.from({ length: 201 }, (_, count) => rules.select(count)));
}

function faultOfGap(gap, tag) {
  if (!isPluralElement(gap) || gap.pluralType === 'ordinal') return undefined;
  const { value: name, options: cases } = gap;
  // With "other" alone, a sentence says that its words do not change with the count.
  const isCounted = Object.keys(cases).some((form) => /^(zero|one|two|few|many)$/.test(form));
  const lacking = [...formsOf(tag)].filter((form) => !cases[form] && !(form === 'zero' && cases['=0']));
  return isCounted && lacking.length > 0 ? `{${name}} lacks the forms ${lacking.join(', ')}` : undefined;
}

/** What is wrong with a message, given the names that it may use, and those that it must. */
function faultOf(message, tag, allowed, needed = []) {
  let gaps;
  try {
    gaps = gapsOf(message);
  } catch (error) {
    return error.message;
  }
  const names = gaps.map(({ value }) => value);
  const unknown = allowed && names.find((name) => !allowed.includes(name));
  const dropped = needed.find((name) => !names.includes(name));
  if (unknown) return `there is no value for {${unknown}}`;
  if (dropped) return `{${dropped}} is left out`;
  return gaps.map((gap) => faultOfGap(gap, tag)).find(Boolean);
}

function faultOfTranslation(key, text, tag) {
  if (!text) return 'it is not translated';
  const gaps = gapsOf(englishOf(key));
  const needed = gaps.filter((gap) => !isSelectElement(gap)).map(({ value }) => value);
  return faultOf(
    text,
    tag,
    gaps.map(({ value }) => value),
    needed,
  );
}

/** The classes and `Board` load no ICU library, so their English may have only plain gaps. */
function faultOfPlainMessage(key, place) {
  const isTooRich = /^src\/(domain|react)\//.test(place) && !gapsOf(englishOf(key)).every(isArgumentElement);
  return isTooRich ? 'a message here may have only plain {gaps}' : undefined;
}

const UNWANTED_WORDS = [
  [/\blive (game|play)/i, 'players know it as "online", which is the name of its tab'],
  [/\b(rum|brandy|grog|wine|beer)\b/i, 'children play this game, so leave out alcohol'],
];

const faultOfWording = (key) => UNWANTED_WORDS.find(([words]) => words.test(englishOf(key)))?.[1];

const faults = [];
const keys = new Set();
for (const { key, place, names } of allMessages()) {
  const fault = key
    ? (faultOf(englishOf(key), 'en', names) ?? faultOfPlainMessage(key, place) ?? faultOfWording(key))
    : 'a message must be one plain string';
  if (fault) faults.push(`${place}: ${fault}`);
  else keys.add(key);
}

for (const tag of positionals.length > 0 ? positionals : ['en', ...translatedTags()]) {
  const old = readCatalogue(tag);
  const fresh = Object.fromEntries(
    [...keys].map((key) => [key, tag === 'en' ? englishOf(key) : (old[key] ?? '')]),
  );
  const complain = (key, fault) => fault && faults.push(`${tag}.json: ${JSON.stringify(key)}: ${fault}`);
  if (options.check)
    Object.keys(old).forEach((key) => complain(key, !keys.has(key) && 'it is no longer used'));
  else writeFileSync(`${CATALOGUES}/${tag}.json`, `${JSON.stringify(fresh, null, 2)}\n`);
  for (const key of keys) complain(key, faultOfTranslation(key, (options.check ? old : fresh)[key], tag));
}

faults.forEach((fault) => console.error(fault));
console.log(`${keys.size} messages, ${faults.length} faults.`);
process.exitCode = faults.length > 0 ? 1 : 0;
