import { battleRecord } from '../domain/records/battleRecord.js';
import type { BattleRecord } from '../domain/records/records.js';
import { defineRules } from '../domain/rules/rules.js';
import { sameMove } from '../domain/rules/weapons.js';
import type { LogEntry, OpponentView, OwnerView, PlayerSnapshot, Rules } from '../domain/types.js';
import { movesIn } from '../domain/views/moves.js';
import { viewAfterMoves, withShips } from '../domain/views/views.js';
import type { Person } from './fields.js';
import type { Pace } from './requests.js';

type Side = LogEntry['by'];
type Battle = Omit<PlayerSnapshot, 'own' | 'enemy' | 'revealed'>;

/** A live game as one side may know it. */
export type LiveState = {
  /** Rises with every change. */
  readonly number: number;
  /** Rises with every rematch. */
  readonly round: number;
  readonly rules: Rules;
  readonly pace: Pace;
  /** Whether the two were paired from the queue. */
  readonly withAnyone: boolean;
  /** The id of the past opponent who was invited by name. If they decline, it is called off with no enemy. */
  readonly invited: string | null;
  /** The id of the tournament that it is part of. */
  readonly tournament?: string;
  /** The positions among the moves of the shots that the server fired, when a tournament's turn ran out. */
  readonly autoShots?: readonly number[];
  /** Present if a tournament's host cut it short: by removing the side that lost, or by ending the tournament. */
  readonly endedBy?: 'removal' | 'host';
  /** When the game last changed. */
  readonly movedAt: number;
  readonly me: Person & {
    /** The player's public id. A seat that was taken before there were players has none until it is next opened. */
    readonly id: string | null;
    readonly wins: number;
    readonly isReady: boolean;
    readonly wantsRematch: boolean;
  };
  /** Null until someone joins. */
  readonly enemy: LiveState['me'] | null;
  /** This side's fleet, once the server has it. */
  readonly ships: OwnerView['ships'];
  /** Null until both are ready. */
  readonly battle: Battle | null;
  /** The time left to arrange, or for this turn, as the message was sent. It is below 0 once that is up. */
  readonly msLeft: number | null;
  /** Who ended the game before its battle, and whether that was because the other was not ready in time. */
  readonly calledOff: { readonly by: Side; readonly onTime: boolean } | null;
  /** Once the battle is over: the other fleet, who began, and whether it was won on time. */
  readonly ending: {
    readonly ships: OwnerView['ships'];
    readonly first: Side;
    readonly onTime: boolean;
  } | null;
};

/** How much of a game someone has heard. */
export type Known = { readonly round: number; readonly moves: number };

/** A whole state or, with `after`, one without its rules, its own fleet and so many of its first moves. */
export type LiveUpdate = LiveState | (Omit<LiveState, 'rules' | 'ships'> & { readonly after: number });

/** Whether both seats are one player's, as they are once the two sides have linked their devices. */
export function isAgainstSelf({ me, enemy }: LiveState): boolean {
  return !!me.id && me.id === enemy?.id;
}

const movesMadeIn = ({ log, moves }: Battle): number => (moves ?? log).length;

/** How much of its game a state holds. */
export function knownIn({ round, battle }: LiveState): Known {
  return { round, moves: battle ? movesMadeIn(battle) : 0 };
}

/** A state less what is known already, so that what a shot sends does not grow with the game. */
export function updateFor(state: LiveState, known?: Known): LiveUpdate {
  if (!state.battle || known?.round !== state.round || known.moves > movesMadeIn(state.battle)) return state;
  const { rules, ships, ...rest } = state;
  const { log, moves } = state.battle;
  // With weapons, the shots are in the moves.
  const news = moves ? { log: [], moves: moves.slice(known.moves) } : { log: log.slice(known.moves) };
  return { after: known.moves, ...rest, battle: { ...state.battle, ...news } };
}

/** The state that an update makes, or null if something between the two was missed. */
export function afterUpdate(state: LiveState | null, update: LiveUpdate): LiveState | null {
  if (!('after' in update)) return update;
  const { after, ...changed } = update;
  if (!state?.battle || state.round !== update.round || movesMadeIn(state.battle) < after) return null;
  const [old, news] = [state.battle, update.battle!];
  const moves = news.moves && [...old.moves!.slice(0, after), ...news.moves];
  const log = moves
    ? moves.flatMap(({ by, shots }) => shots.map((shot) => ({ by, shot })))
    : [...old.log.slice(0, after), ...news.log];
  return { ...state, ...changed, battle: { ...news, log, ...(moves && { moves }) } };
}

/** Whether a state has been through all of an earlier one. After a backup is restored, it may not have. */
export function follows(later: LiveState, earlier: LiveState): boolean {
  if (later.number < earlier.number) return false;
  if (earlier.round !== later.round || !earlier.battle) return true;
  const made = later.battle ? movesIn(later.battle) : [];
  return movesIn(earlier.battle).every(({ move }, i) => sameMove(move, made[i]?.move));
}

const ARRANGING = {
  phase: 'setup',
  isMyTurn: false,
  shotsLeft: 0,
  winner: null,
  log: [],
  resigned: null,
} as const;

/** The snapshot that a state holds. */
export function snapshotIn({ rules: given, ships, battle, ending }: LiveState): PlayerSnapshot {
  const rules = defineRules(given);
  const moves = movesIn(battle ?? ARRANGING);
  const viewOf = (side: Side): OpponentView =>
    viewAfterMoves(
      rules,
      moves.flatMap(({ by, ...made }) => (by === side ? made : [])),
    );
  const enemy = viewOf('me');
  return {
    ...(battle ?? ARRANGING),
    own: withShips(viewOf('enemy'), ships),
    enemy,
    revealed: ending && withShips(enemy, ending.ships),
  };
}

/** The record of a battle that is over, with this side first. */
export function recordIn({ rules, me, enemy, ships, battle, ending }: LiveState): BattleRecord {
  const positionOf = (side: Side): 0 | 1 => (side === 'me' ? 0 : 1);
  return battleRecord({
    rules: defineRules(rules),
    names: [me.name, enemy!.name],
    fleets: [ships, ending!.ships],
    first: positionOf(ending!.first),
    shots: movesIn(battle!).map(({ move }) => move),
    resigned: battle!.resigned && positionOf(battle!.resigned),
  });
}
