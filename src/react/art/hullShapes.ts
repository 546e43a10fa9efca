// Hulls are drawn 100 units to a square, bow to the right, with the keel along y = 0.

/** The SVG paths of one hull. */
export type HullShape = { outline: string; deck: string; fittings: string };

/** Half the hull's width, so far from the stern. */
type Beam = (x: number, span: number) => number;
type ShipClass = { beam: Beam; deck(span: number): string; fittings(span: number, squares: number): string };

/** Open water at each end, which keeps touching ships distinct. */
export const CLEARANCE = 9;

const round = (value: number): number => Math.round(value * 10) / 10;
const unit = (value: number): number => Math.min(1, Math.max(0, value));
const ellipse = (t: number): number => Math.sqrt(1 - (1 - unit(t)) ** 2);
const repeat = (count: number, draw: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => draw(i)).join('');

const disc = (x: number, r: number): string =>
  `M${round(x - r)} 0a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0`;

function box(x: number, width: number, height: number, y = 0): string {
  const [w, h] = [round(width - 8), height - 8];
  return `M${round(x - w / 2)} ${y - height / 2}h${w}q4 0 4 4v${h}q0 4-4 4h${-w}q-4 0-4-4v${-h}q0-4 4-4z`;
}

function turret(x: number, r: number, facing: 1 | -1, barrels: number): string {
  const barrel = (i: number): string =>
    `M${round(x + facing * r)} ${(i - (barrels - 1) / 2) * 8}h${round(facing * r * 1.4)}`;
  return repeat(barrels, barrel) + disc(x, r);
}

function warshipBeam(widest: number): Beam {
  return (x, span) => {
    const bow = Math.min(115, span * 0.52);
    const stern = (0.45 + 0.55 * ellipse(x / 14)) * (0.8 + 0.2 * ellipse(x / (span * 0.45)));
    return widest * stern * (1 - unit((x - span + bow) / bow) ** 2);
  };
}

const bowLine = (span: number): string => `M${span - 26} 0h14`;

const CLASSES = {
  carrier: {
    beam: (x, span) => Math.min(36, 27 + x * 0.25, 19 + (span - x) * 0.24),
    deck: (span) =>
      `M22-17H${span - 34}M22 9H${span - 34}` +
      repeat(Math.floor((span - 40) / 30), (i) => `M${24 + i * 30}-4h16`),
    fittings: (span) => box(span * 0.6, Math.min(78, span * 0.3), 17, 21) + `M${round(span * 0.6)} 17v8`,
  },
  battleship: {
    beam: warshipBeam(33),
    deck: bowLine,
    fittings(span, squares) {
      const [aft, fore] = [Math.max(1, Math.floor((squares - 1) / 2)), Math.floor(squares / 2)];
      const [from, to] = [aft * 62 + 22, span - fore * 58 - 52];
      const middle = (from + to) / 2;
      const funnels = Math.floor((to - from - 16) / 32);
      return (
        repeat(aft, (i) => turret(54 + i * 62, 15, -1, 3)) +
        box(middle, to - from, 34) +
        repeat(funnels, (i) => disc(middle + (i - (funnels - 1) / 2) * 32, 9)) +
        repeat(fore, (i) => turret(span - 80 - i * 58, 15, 1, 3))
      );
    },
  },
  cruiser: {
    beam: warshipBeam(29),
    deck: bowLine,
    fittings: (span) =>
      turret(50, 13, -1, 2) +
      box(span / 2 - 12, span - 186, 30) +
      disc(span / 2 - 34, 8) +
      box(span / 2 + 6, 20, 16) +
      turret(span - 78, 13, 1, 2),
  },
  submarine: {
    beam: (x, span) =>
      22 * ellipse((span - x) / 36) * (0.1 + 0.9 * Math.sin((unit(x / (span * 0.4)) * Math.PI) / 2)),
    deck: (span) => `M${round(span * 0.2)} 0H${span - 20}`,
    fittings: (span) =>
      `M14-21v42M${round(span * 0.6)}-16v32` + box(span * 0.58, span * 0.22, 18) + disc(span * 0.62, 3),
  },
  destroyer: {
    beam: warshipBeam(26),
    deck: () => 'M16-9v18',
    fittings: (span) =>
      box(span * 0.31, span * 0.3, 25) + disc(span * 0.27, 6) + turret(span * 0.62, 11, 1, 2),
  },
  boat: {
    beam: warshipBeam(24),
    deck: (span) => `M${span - 28} 0h12`,
    fittings: (span) => box(span * 0.4, span * 0.36, 22) + `M${round(span * 0.46)}-5v10`,
  },
} satisfies Record<string, ShipClass>;

const BY_LENGTH = [CLASSES.boat, CLASSES.destroyer, CLASSES.cruiser, CLASSES.battleship, CLASSES.carrier];

function classOf(name: string, length: number): ShipClass {
  if (/submarine/i.test(name)) return CLASSES.submarine;
  if (/carrier/i.test(name)) return CLASSES.carrier;
  return BY_LENGTH[length - 1] ?? CLASSES.battleship;
}

function outlineOf(beam: Beam, span: number): string {
  const STEPS = 48;
  // Points crowd towards the ends, where the hull curves most.
  const xs = Array.from({ length: STEPS + 1 }, (_, i) => (span * (1 - Math.cos((i / STEPS) * Math.PI))) / 2);
  const side = (sign: number): string[] => xs.map((x) => `${round(x)} ${round(sign * beam(x, span))}`);
  return `M${[...side(-1), ...side(1).reverse()].join('L')}z`;
}

const shapes = new Map<ShipClass, HullShape[]>(Object.values(CLASSES).map((shipClass) => [shipClass, []]));

/** The hull for a ship: a submarine or carrier by its name, any other by its length. */
export function hullShape(name: string, length: number): HullShape {
  const shipClass = classOf(name, length);
  const span = length * 100 - 2 * CLEARANCE;
  return (shapes.get(shipClass)![length] ??= {
    outline: outlineOf(shipClass.beam, span),
    deck: shipClass.deck(span),
    fittings: shipClass.fittings(span, length),
  });
}
