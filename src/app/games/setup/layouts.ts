import { RULES, type Gameboard, type OwnerView, type Rules } from 'battleships';
import * as v from 'valibot';
import { formatFleet, parseFleet } from '../../../domain/grid/notation.js';
import { boardWithFleet, shuffledBoard } from '../../../domain/records/fleets.js';
import { sameRules } from '../../../domain/rules/rules.js';
import { refusalOf } from '../../../domain/support/errors.js';
import { phrase } from '../../../domain/support/phrase.js';
import { Collection } from '../../storage/Collection.js';
import { rulesField, wholeNumber, withRulesNamed } from '../../storage/fields.js';
import { higher, mergeByKey, timeAfter } from '../../storage/merging.js';

/** A fleet as it is arranged under some rules, and the arrangements that Undo leads back to, latest first. */
export type Layout = {
  readonly rules: Rules;
  readonly fleet: string;
  readonly earlier: readonly string[];
  readonly at: number;
};

/** Each screen that arranges a fleet or chooses rules keeps layouts of its own, as does each of two on one device. */
export type LayoutUse =
  | 'battle'
  | 'challenge'
  | 'answer'
  | 'adviser'
  | 'invitation'
  | 'live'
  | 'tournament'
  | 'voyage'
  | 'pass'
  | 'pass-0'
  | 'pass-1';

const MOST_RULES = 30;
const MOST_UNDOS = 20;

const schema = v.object({
  layouts: v.array(
    v.object({
      rules: rulesField,
      fleet: v.string(),
      earlier: v.array(v.string()),
      at: v.optional(wholeNumber),
    }),
  ),
});

/** A board with a fleet on it, from its text. */
export const boardOf = (rules: Rules, fleet: string): Gameboard =>
  boardWithFleet(rules, parseFleet(fleet, rules));

/** The later stays arranged, and Undo leads on to the other. */
function mergeLayouts(a: Layout, b: Layout): Layout {
  const kept = higher(a, b, ({ at, earlier }) => [at, earlier.length]);
  const other = kept === a ? b : a;
  const added = [other.fleet, ...other.earlier].filter(
    (fleet) => fleet !== kept.fleet && !kept.earlier.includes(fleet),
  );
  return { ...kept, earlier: [...kept.earlier, ...added].slice(0, MOST_UNDOS) };
}

const byRules = (list: readonly Layout[]): Record<string, Layout> =>
  Object.fromEntries(list.map((layout) => [JSON.stringify(layout.rules), layout]));

/** For each use, a layout for each set of rules that has been tried, the latest first. */
export const layouts: Collection<{ layouts: readonly Layout[] }> = new Collection<{
  layouts: readonly Layout[];
}>({
  key: 'layouts:',
  what: phrase('Your list of layouts could not be read.'),
  encode: (value) => ({ layouts: value.layouts.map(withRulesNamed) }),
  decode(stored) {
    // Versions 1 and 2 kept their order, and no times.
    const list = v
      .parse(schema, stored)
      .layouts.map((layout, i, all) => ({ ...layout, at: layout.at ?? all.length - i }));
    for (const { rules, fleet, earlier } of list)
      for (const each of [fleet, ...earlier]) boardOf(rules, each);
    return { layouts: list };
  },
  merge(mine, theirs) {
    const all = Object.values(mergeByKey(byRules(mine.layouts), byRules(theirs.layouts), mergeLayouts));
    return { layouts: all.sort((a, b) => b.at - a.at).slice(0, MOST_RULES) };
  },
});

/** The layouts kept for a use, the latest first. */
export const layoutsFor = (use: LayoutUse): readonly Layout[] => layouts.get(use)?.layouts ?? [];

/** The layout kept for these rules. */
export function layoutUnder(use: LayoutUse, rules: Rules): Layout | undefined {
  return layoutsFor(use).find((layout) => sameRules(layout.rules, rules));
}

/** Keeps a board's layout. Whatever it replaces becomes a step to undo, unless `earlier` gives those steps. */
export function writeLayout(use: LayoutUse, board: Gameboard, earlier?: Layout['earlier']): void {
  const { rules, ships } = board.ownerView();
  const [list, old, fleet] = [layoutsFor(use), layoutUnder(use, rules), formatFleet(ships)];
  if (!earlier && old === list[0] && old?.fleet === fleet) return;
  const steps = earlier ?? (old?.fleet === fleet ? old.earlier : old ? [old.fleet, ...old.earlier] : []);
  // The very first layout is drawn at random, so it gives way to any that comes from another device.
  const at = list[0] ? timeAfter(list[0].at) : 0;
  const latest = { rules, fleet, earlier: steps.slice(0, MOST_UNDOS), at };
  layouts.set(use, { layouts: [latest, ...list.filter((layout) => layout !== old)].slice(0, MOST_RULES) });
}

/** Once a fleet has been sent into a game it will be seen, so the next game opens on another. Undo brings it back. */
export function retireLayout(use: LayoutUse, { rules, ships }: Pick<OwnerView, 'rules' | 'ships'>): void {
  // Should a crowded fleet find no other layout, this one stays.
  if (layoutUnder(use, rules)?.fleet === formatFleet(ships))
    refusalOf(() => writeLayout(use, shuffledBoard(rules)));
}

/** A board with the layout kept for these rules, or else a random one. With no rules, those last chosen. */
export function readLayout(use: LayoutUse, rules = layoutsFor(use)[0]?.rules ?? RULES.classic): Gameboard {
  const layout = layoutUnder(use, rules);
  return layout ? boardOf(rules, layout.fleet) : shuffledBoard(rules);
}
