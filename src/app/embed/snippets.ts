import { locale } from '../../languages/current.js';

/** A widget as another page is to show it. */
export type Embedding = {
  widget: 'game' | 'puzzle';
  /** The element's attributes. An empty one is written with no value, and an undefined one is left out. */
  attributes?: Record<string, string | undefined>;
  /** A puzzle's text. */
  puzzle?: string;
  /** Each as "#rrggbb", by the last part of its CSS variable's name. */
  colours?: Record<string, string>;
};

/** A frame cannot grow, so the widget shrinks to fit it. This leaves a 10×10 one readable, on a phone too. */
const FRAME_HEIGHT = 700;

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

function defined(attributes: Embedding['attributes'] = {}): [string, string][] {
  return Object.entries(attributes).filter((entry): entry is [string, string] => entry[1] !== undefined);
}

/** The HTML that shows a widget by script. `site` is the address of any page in the site's folder. */
export function scriptSnippet({ widget, attributes, puzzle, colours = {} }: Embedding, site: string): string {
  const style = Object.entries(colours).map(([name, colour]) => `--battleships-${name}: ${colour}`);
  const written = defined({ ...attributes, style: style.join('; ') || undefined })
    .map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`))
    .join('');
  const text = puzzle ? `\n${escaped(puzzle.trim())}\n` : '';
  const script = escaped(new URL(`embed/${widget}.js`, site).href);
  return `<battleships-${widget}${written}>${text}</battleships-${widget}>\n<script src="${script}" async></script>`;
}

/** The HTML that shows a widget in a frame, for a host that allows no scripts. */
export function frameSnippet({ widget, attributes, puzzle, colours = {} }: Embedding, site: string): string {
  // A frame cannot see its host's language, so it is given that of whoever makes the snippet.
  const { language } = new Intl.Locale(locale());
  const query = new URLSearchParams([
    ...defined({
      widget,
      ...attributes,
      puzzle: puzzle?.trim(),
      lang: language === 'en' ? undefined : language,
    }),
    ...Object.entries(colours).map(([name, colour]) => [name, colour.slice(1)]),
  ]);
  const address = escaped(new URL(`embed/frame.html?${query}`, site).href);
  return `<iframe src="${address}" title="Battleships ${widget}" width="720" height="${FRAME_HEIGHT}" style="max-width: 100%; border: 0"></iframe>`;
}
