// Finds the messages in the source: the first argument of each call of t, rich, phrase and unfilled.
import { isLiteralElement, isPoundElement, parse } from '@formatjs/icu-messageformat-parser';
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

export const CATALOGUES = 'src/languages/catalogues';

/** The tags of the languages that have a catalogue of translations. */
export const translatedTags = () =>
  readdirSync(CATALOGUES)
    .map((name) => name.replace('.json', ''))
    .filter((tag) => tag !== 'en');

export const readCatalogue = (tag) => JSON.parse(readFileSync(`${CATALOGUES}/${tag}.json`, 'utf8'));

/** A message without its note to translators. */
export const englishOf = (key) => key.split(' // ')[0];

/** Every gap of an ICU message, nested ones too, as the parser gives them. It throws if the message is malformed. */
export function gapsOf(message) {
  const within = (elements) =>
    elements
      .filter((element) => !isLiteralElement(element) && !isPoundElement(element))
      .flatMap((gap) => [
        gap,
        ...within(gap.children ?? Object.values(gap.options ?? {}).flatMap(({ value }) => value)),
      ]);
  return within(parse(message));
}

/** The names of the values that a call passes, unless they cannot be told from its text. */
function namesIn(values) {
  if (!values) return [];
  const isPlain = ts.isObjectLiteralExpression(values) && values.properties.every(({ name }) => name);
  return isPlain ? values.properties.map(({ name }) => name.text) : undefined;
}

/** Each use of a message in a file. One with no `key` is not written out as one plain string. */
export function messagesIn(path) {
  const file = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  const found = [];
  function visit(node) {
    if (ts.isCallExpression(node) && ['t', 'rich', 'phrase', 'unfilled'].includes(node.expression.text)) {
      const [message, values] = node.arguments;
      const place = `${path}:${file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1}`;
      const branches = ts.isConditionalExpression(message) ? [message.whenTrue, message.whenFalse] : [];
      const names = node.expression.text === 'unfilled' ? undefined : namesIn(values);
      if (ts.isStringLiteralLike(message)) found.push({ key: message.text, place, names });
      else if (ts.isTemplateExpression(message) || branches.some(ts.isStringLiteralLike))
        found.push({ place });
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return found;
}

/** Each use of a message in the source. */
export function allMessages() {
  return readdirSync('src', { recursive: true })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|\/testing\./.test(path))
    .sort()
    .flatMap(messagesIn);
}
