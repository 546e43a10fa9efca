import parse from 'format-message-parse';
import { englishOf, readCatalogue } from '../../.config/messages.js';

const LOOKALIKES = [...'аа б ц д ее ф г х и й к л м н оо п ю р с т у в ш ж ы з'.split(' ')];

/** The text in Cyrillic letters, which are wider, with a, e and o doubled. */
const lengthened = (text) =>
  text.replace(/[a-z]/gi, (letter) => {
    const swapped = LOOKALIKES[parseInt(letter, 36) - 10];
    return letter < 'a' ? swapped[0].toUpperCase() + swapped.slice(1) : swapped;
  });

function inPseudo(message) {
  const tokens = [];
  parse(message, { tagsType: 'tag', tokens });
  return tokens.map(([kind, text]) => (kind === 'text' ? lengthened(text) : text)).join('');
}

/** A language's catalogue. 'pseudo' is made from the English, and passes for Russian, so that `Intl` says no Latin word. */
export function languageOf(name) {
  if (name !== 'pseudo') return { tag: name, catalogue: readCatalogue(name) };
  const entries = Object.entries(readCatalogue('en')).map(([key, english]) => [key, inPseudo(english)]);
  return { tag: 'ru', catalogue: Object.fromEntries(entries) };
}

/** A pattern for the start of what a message says in a catalogue, with anything in its gaps. */
export function saidIn(catalogue, english) {
  const patterns = Object.keys(catalogue)
    .filter((key) => englishOf(key) === english)
    .map((key) =>
      parse(catalogue[key], { tagsType: 'tag' })
        .map((part) =>
          typeof part === 'string'
            ? part.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&').replace(/\s/g, '\\s')
            : '.*',
        )
        .join(''),
    );
  if (patterns.length === 0) throw new Error(`There is no message "${english}".`);
  return new RegExp(`^(${patterns.join('|')})(?![a-zа-я])`);
}
