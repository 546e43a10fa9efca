/** Colours by the last part of their CSS variable's name. Any that is left out keeps its default. */
export type Colours = Record<string, string>;

const DEFAULTS: Colours = {
  water: '#d9e7e4',
  hull: '#fbf7ec',
  ink: '#14293d',
  miss: '#4f6273',
  hit: '#c2371f',
  'last-shot': '#8a6212',
  contour: '#1f6f78',
};

const [BLACK, WHITE] = ['#000000', '#ffffff'];

/** WCAG's least contrasts. Text on the panel needs a little more, because a card tints the panel behind it. */
const LEAST = { text: 4.5, textOnPanel: 5, mark: 3 };

const channelsOf = (colour: string): number[] => [1, 3, 5].map((i) => parseInt(colour.slice(i, i + 2), 16));

function luminanceOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

/** WCAG's contrast of two colours, from 1 to 21. */
export function contrastOf(one: string, other: string): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** A colour with so many per cent of another mixed in. */
export function mix(colour: string, other: string, percent: number): string {
  const added = channelsOf(other);
  const mixed = channelsOf(colour).map((own, i) => Math.round(own + ((added[i]! - own) * percent) / 100));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The colour that a widget draws with. With no colour of its own, the panel takes the ships'. */
export function colourOf(colours: Colours, name: string): string {
  return colours[name] ?? DEFAULTS[name] ?? colourOf(colours, 'hull');
}

/** Keeps the panel's colour, and makes each of the others just so much lighter or darker that all can be read. */
export function readableColours(chosen: Colours): Colours {
  const colours = { ...chosen };
  const panel = colourOf(chosen, 'paper');
  const [front, back] = contrastOf(panel, BLACK) > contrastOf(panel, WHITE) ? [BLACK, WHITE] : [WHITE, BLACK];

  function shift(name: string, towards: string, isReadable: (colour: string) => boolean): void {
    const start = colourOf(colours, name);
    for (let percent = 1; percent <= 100 && !isReadable(colourOf(colours, name)); percent++)
      colours[name] = mix(start, towards, percent);
  }

  for (const name of ['ink', 'miss', 'hit'])
    shift(name, front, (text) => contrastOf(text, panel) >= LEAST.textOnPanel);
  for (const name of ['last-shot', 'contour'])
    shift(name, front, (mark) => contrastOf(mark, panel) >= LEAST.mark);

  const ink = colourOf(colours, 'ink');
  const marks = [colourOf(colours, 'miss'), colourOf(colours, 'hit')];
  shift(
    'water',
    back,
    (water) =>
      contrastOf(ink, water) >= LEAST.text && marks.every((mark) => contrastOf(mark, water) >= LEAST.mark),
  );
  // The words on a filled button are a mix of the water and the ships: see `Panel`.
  shift('hull', back, (hull) => contrastOf(ink, mix(hull, colourOf(colours, 'water'), 55)) >= LEAST.text);
  return colours;
}
