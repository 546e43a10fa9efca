import type { OpponentView } from '../src/domain/index.js';
import { placementsWithRoom, targetStateOf, WOUND } from '../src/domain/views/targetState.js';

type Step = { to: State; squares: readonly number[] };
type State = {
  blocked: bigint;
  lacking: number[];
  unmet: number;
  ways: number;
  endings: number;
  steps: Step[];
};

/**
 * The exact odds by square number, by another method than the engine's, or null past so many states. It sweeps the
 * squares in order, each either beginning a ship or not, and merges the ways that leave the same ships to place, the
 * same contacts to reach and the same squares blocked ahead. It knows nothing of hits that name their ship.
 */
export function exactOdds(view: OpponentView, mostStates: number): number[] | null {
  const targetState = targetStateOf(view);
  const { states, lengths, wounds, contacts } = targetState;
  const kinds = [...new Set(lengths)];
  const places = placementsWithRoom(targetState);
  const lacking = kinds.map((length) => lengths.filter((other) => other === length).length);
  const contactsOn = (squares: readonly number[]): number =>
    contacts.reduce((bits, contact, i) => bits | (Number(squares.some((s) => contact.includes(s))) << i), 0);
  const unmet = contactsOn(contacts.flat());
  const layers: State[][] = [[{ blocked: 0n, lacking, unmet, ways: 1, endings: 0, steps: [] }]];

  for (let square = 0, seen = 0; square < states.length; square++) {
    const ahead = (squares: readonly number[]): bigint =>
      squares.reduce((mask, other) => (other < square ? mask : mask | (1n << BigInt(other - square))), 0n);
    const beginning = places
      .filter(({ squares }) => squares[0] === square)
      .map(({ squares, around }) => ({
        squares,
        kind: kinds.indexOf(squares.length),
        body: ahead(squares),
        reach: ahead(view.rules.shipsMayTouch ? squares : [...squares, ...around]),
      }));
    const next = new Map<string, State>();
    function step(from: State, blocked: bigint, lacking: number[], squares: readonly number[]): void {
      const unmet = from.unmet && from.unmet & ~contactsOn(squares);
      const key = `${blocked >> 1n} ${lacking} ${unmet}`;
      if (!next.has(key))
        next.set(key, { blocked: blocked >> 1n, lacking, unmet, ways: 0, endings: 0, steps: [] });
      next.get(key)!.ways += from.ways;
      from.steps.push({ to: next.get(key)!, squares });
    }
    for (const from of layers[square]) {
      // No place with room lies beside a wound where ships keep apart, so a wound that is blocked is covered.
      if (states[square] !== WOUND || from.blocked & 1n) step(from, from.blocked, from.lacking, []);
      for (const { squares, kind, body, reach } of beginning) {
        if (from.lacking[kind] === 0 || from.blocked & body) continue;
        step(
          from,
          from.blocked | reach,
          from.lacking.map((ships, k) => ships - Number(k === kind)),
          squares,
        );
      }
    }
    layers.push([...next.values()]);
    if ((seen += next.size) > mostStates) return null;
  }

  const odds = Array<number>(states.length).fill(0);
  for (const state of layers.pop()!)
    state.endings = Number(state.unmet === 0 && state.lacking.every((ships) => ships === 0));
  for (const state of layers.reverse().flat()) {
    for (const { to, squares } of state.steps) {
      state.endings += to.endings;
      for (const square of squares) odds[square] += state.ways * to.endings;
    }
  }
  return odds.map((layouts, square) => (wounds.includes(square) ? 0 : layouts / layers.at(-1)![0].endings));
}
