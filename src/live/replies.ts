import {
  defineRules,
  type BattleRecord,
  type ErrorCode,
  type LogEntry,
  type OwnerView,
  type PlayerSnapshot,
  type Rules,
  type Shot,
} from '../domain/index.js';
import { boardWithFleet, viewAfter } from '../domain/internal.js';
import type { Pace, Person, Phrase } from './requests.js';

/** A snapshot without what follows from its log. */
export type PackedSnapshot = Omit<PlayerSnapshot, 'own' | 'enemy' | 'revealed'> & {
  readonly ships: OwnerView['ships'];
};

/** A live game as one side may know it. */
export type LiveState = {
  readonly version: number;
  /** Rises with every change. */
  readonly number: number;
  /** Rises with every rematch. */
  readonly round: number;
  readonly rules: Rules;
  readonly pace: Pace;
  readonly me: Person & { readonly wins: number; readonly isReady: boolean; readonly wantsRematch: boolean };
  /** Null until someone joins. */
  readonly enemy: LiveState['me'] | null;
  /** Null until both are ready. */
  readonly battle: PackedSnapshot | null;
  /** The time left in this turn as the message was sent. It is below 0 once the win can be claimed. */
  readonly msLeft: number | null;
  /** Once it is over: both fleets, this side's first, and whether it was won on time. */
  readonly ending: { readonly record: BattleRecord; readonly onTime: boolean } | null;
};

/** What anyone with a game's code may know of it. */
export type Invitation = Pick<LiveState, 'rules' | 'pace'> & { readonly from: Person };

/** Why the server would not do something. */
export type Refusal = {
  readonly code:
    ErrorCode | 'outdated' | 'too-fast' | 'no-such-game' | 'full' | 'stale' | 'too-soon' | 'fault';
  readonly message: string;
  readonly retryAfterMs?: number;
};

/** The answer to a request. Which keys it has depends on the request. */
export type Reply = {
  readonly refusal?: Refusal;
  readonly code?: string;
  readonly invitation?: Invitation;
  readonly state?: LiveState;
};

/** What the server tells a seat unasked. */
export type Tidings = {
  state(state: LiveState): void;
  presence(isEnemyConnected: boolean): void;
  phrase(phrase: Phrase): void;
  gone(): void;
};

/** The snapshot that a state holds. */
export function snapshotIn({ rules: given, battle, ending }: LiveState): PlayerSnapshot {
  const rules = defineRules(given);
  const { ships, ...rest } = battle ?? {
    ships: [],
    phase: 'setup',
    isMyTurn: false,
    shotsLeft: 0,
    winner: null,
    log: [],
    resigned: null,
  };
  const shotsBy = (side: LogEntry['by']): Shot[] =>
    rest.log.filter(({ by }) => by === side).map(({ shot }) => shot);
  return {
    ...rest,
    own: { kind: 'owner', rules, ships, shots: shotsBy('enemy') },
    enemy: viewAfter(rules, shotsBy('me')),
    revealed: ending && {
      ...boardWithFleet(rules, ending.record.players[1].ships).ownerView(),
      shots: shotsBy('me'),
    },
  };
}
