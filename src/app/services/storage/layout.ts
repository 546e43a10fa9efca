import { RULES, type Gameboard, type Placement, type Rules } from 'battleships';
import * as v from 'valibot';
import { boardWithFleet, nameOfRules, sameRules, shuffledBoard } from '../../../domain/internal.js';
import { formatFleet, formatRules, parseFleet, rulesField, versionOfRules } from './fields.js';
import { Format } from './Format.js';

type Fleet = readonly Placement[];

/** A fleet as it is arranged under some rules, and the arrangements that Undo leads back to, latest first. */
export type Layout = { readonly rules: Rules; readonly fleet: Fleet; readonly earlier: readonly Fleet[] };

/** Each screen that arranges a fleet or chooses rules keeps layouts of its own, as does each of two on one device. */
export type LayoutUse =
  'battle' | 'challenge' | 'adviser' | 'invitation' | 'live' | 'pass' | 'pass-0' | 'pass-1';

const MOST_RULES = 30;
const MOST_UNDOS = 20;

const schema = v.object({
  rules: rulesField,
  fleet: v.string(),
  earlier: v.optional(v.array(v.string()), []),
});

function decodeLayout(stored: unknown): Layout {
  const { rules, fleet, earlier } = v.parse(schema, stored);
  const legal = (text: string): Fleet => boardWithFleet(rules, parseFleet(text, rules)).ownerView().ships;
  return { rules, fleet: legal(fleet), earlier: earlier.map(legal) };
}

const encodeLayout = ({ rules, fleet }: Layout): object => ({
  rules: formatRules(rules),
  fleet: formatFleet(fleet),
});

/** The Battle screen's latest layout that version 1 can say, under the one key that every release reads and writes. */
const latestFormat = new Format<Layout>({
  what: 'Your saved layout',
  encode: encodeLayout,
  decode: decodeLayout,
});

const listFormat = new Format<readonly Layout[]>({
  what: 'Your list of layouts',
  versionOf: (layouts) => Math.max(1, ...layouts.map(({ rules }) => versionOfRules(rules))),
  encode: (layouts) => ({
    layouts: layouts.map((layout) => ({ ...encodeLayout(layout), earlier: layout.earlier.map(formatFleet) })),
  }),
  decode: (stored) => v.parse(v.object({ layouts: v.array(v.unknown()) }), stored).layouts.map(decodeLayout),
});

/** The layouts with this fleet at their head. Whatever it replaces under its rules becomes a step to undo. */
function withFleet(
  layouts: readonly Layout[],
  rules: Rules,
  fleet: Fleet,
  earlier?: Layout['earlier'],
): Layout[] {
  const old = layouts.find((layout) => sameRules(layout.rules, rules));
  const replaced = old && formatFleet(old.fleet) !== formatFleet(fleet) ? [old.fleet] : [];
  const latest = {
    rules,
    fleet,
    earlier: earlier ?? [...replaced, ...(old?.earlier ?? [])].slice(0, MOST_UNDOS),
  };
  return [latest, ...layouts.filter((layout) => layout !== old)].slice(0, MOST_RULES);
}

const isVersion1 = ({ rules }: Layout): boolean => versionOfRules(rules) === 1;

/** A layout for each set of rules that has been tried, the latest first. */
function readLayouts(use: LayoutUse): readonly Layout[] {
  const layouts = listFormat.read(`layouts:${use}`) ?? [];
  const latest = use === 'battle' && latestFormat.read('layout');
  const known = layouts.find(isVersion1);
  const isKnown =
    latest &&
    known &&
    sameRules(latest.rules, known.rules) &&
    formatFleet(latest.fleet) === formatFleet(known.fleet);
  // One that the list does not know was chosen in an older build.
  return latest && !isKnown ? withFleet(layouts, latest.rules, latest.fleet) : layouts;
}

/** Keeps a board's layout. `earlier` replaces the steps that can be undone. */
export function writeLayout(use: LayoutUse, board: Gameboard, earlier?: Layout['earlier']): void {
  const { rules, ships } = board.ownerView();
  const layouts = withFleet(readLayouts(use), rules, ships, earlier);
  listFormat.write(`layouts:${use}`, layouts);
  if (use === 'battle' && isVersion1(layouts[0]!)) latestFormat.write('layout', layouts[0]!);
}

/** Deletes every layout kept for this use. */
export function forgetLayouts(use: LayoutUse): void {
  listFormat.remove(`layouts:${use}`);
}

/** The layout kept for these rules. */
export function layoutUnder(use: LayoutUse, rules: Rules): Layout | undefined {
  return readLayouts(use).find((layout) => sameRules(layout.rules, rules));
}

/** The custom rules last used. */
export function lastCustomRules(use: LayoutUse): Rules | undefined {
  return readLayouts(use).find(({ rules }) => !nameOfRules(rules))?.rules;
}

/** A board with the layout kept for these rules, or else a random one. With no rules, those last chosen. */
export function readLayout(use: LayoutUse, rules = readLayouts(use)[0]?.rules ?? RULES.classic): Gameboard {
  const layout = layoutUnder(use, rules);
  return layout ? boardWithFleet(rules, layout.fleet) : shuffledBoard(rules);
}
