import { sameCoord } from '../domain/grid/coords.js';
import { battleRecord } from '../domain/records/battleRecord.js';
import type { BattleRecord } from '../domain/records/records.js';
import { defineRules } from '../domain/rules/rules.js';
import type { LogEntry, OwnerView, PlayerSnapshot, Rules, Shot } from '../domain/types.js';
import { viewAfter } from '../domain/views/views.js';
import type { Person } from './fields.js';
import type { Pace } from './requests.js';

type Side = LogEntry['by'];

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
  /** The positions in the log of the shots that the server fired, when a tournament's turn ran out. */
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
  readonly battle: Omit<PlayerSnapshot, 'own' | 'enemy' | 'revealed'> | null;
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
export type Known = { readonly round: number; readonly shots: number };

/** A whole state or, with `after`, one without its rules, its own fleet and so many of its first shots. */
export type LiveUpdate = LiveState | (Omit<LiveState, 'rules' | 'ships'> & { readonly after: number });

/** Whether both seats are one player's, as they are once the two sides have linked their devices. */
export function isAgainstSelf({ me, enemy }: LiveState): boolean {
  return !!me.id && me.id === enemy?.id;
}

/** How much of its game a state holds. */
export function knownIn({ round, battle }: LiveState): Known {
  return { round, shots: battle?.log.length ?? 0 };
}

/** A state less what is known already, so that what a shot sends does not grow with the game. */
export function updateFor(state: LiveState, known?: Known): LiveUpdate {
  if (!state.battle || known?.round !== state.round || known.shots > state.battle.log.length) return state;
  const { rules, ships, ...rest } = state;
  return {
    after: known.shots,
    ...rest,
    battle: { ...state.battle, log: state.battle.log.slice(known.shots) },
  };
}

/** The state that an update makes, or null if something between the two was missed. */
export function afterUpdate(state: LiveState | null, update: LiveUpdate): LiveState | null {
  if (!('after' in update)) return update;
  const { after, ...changed } = update;
  if (!state?.battle || state.round !== update.round || state.battle.log.length < after) return null;
  const log = [...state.battle.log.slice(0, after), ...update.battle!.log];
  return { ...state, ...changed, battle: { ...update.battle!, log } };
}

/** Whether a state has been through all of an earlier one. After a backup is restored, it may not have. */
export function follows(later: LiveState, earlier: LiveState): boolean {
  if (later.number < earlier.number) return false;
  const log = earlier.round === later.round ? (earlier.battle?.log ?? []) : [];
  return log.every(({ shot }, i) => sameCoord(shot.at, later.battle?.log[i]?.shot.at));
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
  const shotsBy = (side: Side): Shot[] =>
    (battle?.log ?? []).filter(({ by }) => by === side).map(({ shot }) => shot);
  return {
    ...(battle ?? ARRANGING),
    own: { kind: 'owner', rules, ships, shots: shotsBy('enemy') },
    enemy: viewAfter(rules, shotsBy('me')),
    revealed: ending && { kind: 'owner', rules, ships: ending.ships, shots: shotsBy('me') },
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
    shots: battle!.log.map(({ shot }) => shot.at),
    resigned: battle!.resigned && positionOf(battle!.resigned),
  });
}
