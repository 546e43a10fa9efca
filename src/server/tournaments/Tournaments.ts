import { randomInt } from 'node:crypto';
import { phrase } from '../../domain/support/phrase.js';
import type { Act, Terms } from '../../live/tournaments/requests.js';
import type { Computers } from '../computers/Computers.js';
import { isBanned } from '../database/bans.js';
import { deadlinesIn, findGame, insertGame, newCode } from '../database/games.js';
import type { Identity } from '../database/players.js';
import type { Database } from '../database/schema.js';
import {
  addMember,
  findTournament,
  insertTournament,
  listTournaments,
  removeMember,
  runningTournaments,
  swapTournament,
} from '../database/tournaments.js';
import { anyLayout, checkedRules } from '../layouts/layouts.js';
import { afterDeadline, layoutOf } from '../referee/deadlines.js';
import type { Clock } from '../referee/GameClock.js';
import type { Games } from '../referee/Games.js';
import { joined, newGame, type LiveGame, type SideNumber } from '../referee/liveGame.js';
import { givenUp, lostByRemoval, stoppedByHost } from '../referee/moves.js';
import { Refused } from '../referee/Refused.js';
import { WorkQueues } from '../WorkQueues.js';
import { afterAct, afterHostsAct } from './acts.js';
import { renameInGames } from './names.js';
import { movedOn, outcomeOf, withOutcome } from './progress.js';
import {
  newTournament,
  roleIn,
  withOnePlace,
  withoutIds,
  type Match,
  type Tournament,
} from './tournament.js';

/** No vowels, so that no word is spelled. */
const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
/** A sweep has a tournament's fleets placed for so long, and leaves the rest to the next, so that a stop need not wait. */
const PLACING_MS = 1500;

type TournamentsOptions = {
  database: Database;
  games: Games;
  computers: Pick<Computers, 'play'>;
  clock: Clock;
  now(): number;
  track(work: Promise<unknown>): Promise<unknown>;
};

/** The answer to a wrong link. */
const noSuchTournament = (): Refused =>
  new Refused(
    'no-such-game',
    phrase('There is no such tournament. It may have expired, or the link may be cut short.'),
  );

function gameFor(id: string, { entrants, rules, pace }: Tournament, { sides }: Match, now: number): LiveGame {
  const [a, b] = sides.map((i) => ({ person: entrants[i]!.person, player: entrants[i]!.player! }));
  return joined({ ...newGame(a!, rules, pace), tournament: id, first: 0 }, b!, now);
}

/** Reads and changes tournaments. Any server may try a step, and the database lets only the first one store it. */
export class Tournaments {
  readonly #options: TournamentsOptions;
  readonly #listeners: ((id: string) => void)[] = [];
  /** The tournaments used since the last sweep. A large one is slow to parse, and a whole room asks for it at once. */
  readonly #recent = new Map<string, Tournament>();
  readonly #queues = new WorkQueues();
  /** The tournaments whose late entrants are being given layouts. */
  readonly #placing = new Set<string>();

  constructor(options: TournamentsOptions) {
    this.#options = options;
    options.games.onChange((_, { tournament, deadline }, before) => {
      if (tournament && deadline === null && before?.deadline) void options.track(this.#advance(tournament));
    });
  }

  /** Hears of each tournament that this server has changed. */
  onChange(listener: (id: string) => void): void {
    this.#listeners.push(listener);
  }

  /** Stores a new tournament, and gives its id. */
  async create(terms: Terms, host: Identity): Promise<string> {
    const { database, now } = this.#options;
    const code = Array.from({ length: 6 }, () => LETTERS[randomInt(LETTERS.length)]).join('');
    const [id, tournament] = [
      newCode(),
      newTournament({ ...terms, rules: await checkedRules(terms.rules, host.publicId) }, host.publicId, code),
    ];
    if (!(await insertTournament(database, id, tournament, now()))) return this.create(terms, host);
    await addMember(database, host.publicId, id);
    return id;
  }

  /** The tournament with this id, or a refusal. */
  async find(id: string): Promise<Tournament> {
    const tournament = await findTournament(
      this.#options.database,
      id,
      this.#options.now(),
      this.#recent.get(id),
    );
    if (!tournament) throw noSuchTournament();
    this.#recent.set(id, tournament);
    return tournament;
  }

  /** Does what a player asks, and whatever follows from it. */
  async act(id: string, act: Act, me: Identity): Promise<void> {
    const { database, games, clock } = this.#options;
    const changed = await this.#change(id, async (tournament) => {
      const next = afterAct(tournament, act, me, await clock.now());
      const restored = act.act === 'restore' && next.entrants[act.entrant]!.player;
      if (restored && (await isBanned(database, [restored])))
        throw new Refused(
          'not-allowed',
          phrase('Whoever runs this site has banned that player from tournaments.'),
        );
      if (act.act === 'enter') await addMember(database, me.publicId, id);
      return next;
    });
    await renameInGames(games, changed, act);
    await this.#advance(id);
  }

  /** Ends a tournament as its host could, if it is still there. */
  async close(id: string): Promise<void> {
    const { database, clock, now } = this.#options;
    if (!(await findTournament(database, id, now()))) return;
    await this.#change(id, async (tournament) =>
      afterHostsAct(tournament, { act: 'end' }, await clock.now()),
    );
    await this.#advance(id);
  }

  /** Removes a player from each tournament that is not over, as its host could. */
  async expel(player: string): Promise<void> {
    const { database, games, clock } = this.#options;
    for (const { id, stage } of await listTournaments(database, [player], Number.MAX_SAFE_INTEGER)) {
      const { entrant } = stage === 'over' ? {} : roleIn(await this.find(id), [player]);
      if (entrant === undefined) continue;
      const act = { act: 'remove', entrant } as const;
      const changed = await this.#change(id, async (each) => afterHostsAct(each, act, await clock.now()));
      await renameInGames(games, changed, act);
      await this.#advance(id);
    }
  }

  /** Takes a player's name out of all their tournaments. They are paired no more. */
  async remove({ ids }: Pick<Identity, 'ids'>): Promise<void> {
    const { database } = this.#options;
    for (const { id } of await listTournaments(database, ids, Number.MAX_SAFE_INTEGER))
      await this.#change(id, async (tournament) => withoutIds(tournament, ids));
    await removeMember(database, ids);
  }

  /** Leaves one place to two entrants who have become one player. If they are playing each other, that place wins. */
  async unite({ ids }: Identity): Promise<void> {
    const { database, games, clock } = this.#options;
    for (const { id } of await listTournaments(database, ids, Number.MAX_SAFE_INTEGER)) {
      const tournament = await this.#change(id, async (each) => withOnePlace(each, ids));
      const { entrant } = roleIn(tournament, ids);
      const match = tournament.matches.find(({ sides, result }) => !result && sides.includes(entrant ?? -1));
      if (!match) continue;
      const [other, time] = [match.sides[0] === entrant ? 1 : 0, await clock.now()] as const;
      await games.change(match.code, (game) =>
        ids.includes(game.sides[other]!.player ?? '') ? givenUp(game, other, time) : game,
      );
    }
  }

  /** Plays for those who are late by this time, which every server has confirmed, and moves each tournament on. */
  async sweep(confirmed: number): Promise<void> {
    const { database, games, clock, track } = this.#options;
    this.#recent.clear();
    for (const id of await runningTournaments(database)) {
      const unplaced: string[] = [];
      const playForLate = async (code: string): Promise<void> => {
        const [game, time] = [await games.find(code), await clock.now()];
        if (!layoutOf(game, 0) || !layoutOf(game, 1)) unplaced.push(code);
        else await games.change(code, (latest) => afterDeadline(latest, confirmed, time, []));
      };
      // Each is tracked apart, so that a fault in one holds up no other.
      for (const { code, deadline } of await deadlinesIn(database, id))
        if (deadline! <= confirmed) await track(playForLate(code));
      // The sweep does not wait for layouts, since every other deadline waits for the sweep.
      if (unplaced.length > 0 && !this.#placing.has(id)) {
        this.#placing.add(id);
        void track(this.#placeFleets(id, unplaced, confirmed).finally(() => this.#placing.delete(id)));
      }
      await track(this.#advance(id));
    }
  }

  /** Begins the battles of these games, with a random layout for whoever has none. */
  async #placeFleets(id: string, codes: readonly string[], confirmed: number): Promise<void> {
    const { games, clock, track } = this.#options;
    const begin = async (code: string): Promise<void> => {
      const game = await games.find(code);
      const layouts = await Promise.all(
        ([0, 1] as const).map(async (side) => layoutOf(game, side) ?? anyLayout(game.rules, id)),
      );
      await games.change(code, (latest) => afterDeadline(latest, confirmed, clock.roughly, layouts));
    };
    const end = performance.now() + PLACING_MS;
    for (const code of codes) if (performance.now() < end) await track(begin(code));
  }

  /** Moves a tournament on, and has its computers play. */
  async #advance(id: string): Promise<void> {
    const { entrants, matches } = await this.#moveOn(id);
    // Every sweep comes here, so a computer's move that a stopped server left unmade is made by another.
    for (const { code, sides, result } of matches)
      if (!result && sides.some((i) => entrants[i]!.person.computer)) this.#options.computers.play(code);
  }

  /** Takes in the results of games that have ended, and begins the next. */
  #moveOn(id: string): Promise<Tournament> {
    const { database, games, clock, now } = this.#options;
    return this.#change(id, async (tournament) => {
      const [time, isStopped] = [await clock.now(), tournament.stage === 'stopping'];
      const underWay = new Set((await deadlinesIn(database, id)).map(({ code }) => code));
      let next = tournament;
      for (const { code, sides } of tournament.matches.filter(({ result }) => !result)) {
        const leaver = sides.findIndex((i) => tournament.entrants[i]!.attendance === 'removed');
        if (underWay.has(code)) {
          if (!isStopped && leaver < 0) continue;
          await games.change(code, (game) =>
            isStopped ? stoppedByHost(game) : lostByRemoval(game, leaver as SideNumber, time),
          );
        }
        const game = await findGame(database, code, now());
        next = withOutcome(next, code, game ? outcomeOf(game, isStopped) : {}, time);
      }
      return movedOn(next, time, newCode);
    });
  }

  /** Changes are made one at a time, so that a class that joins at once does not race for the row. */
  #change(id: string, change: (tournament: Tournament) => Promise<Tournament>): Promise<Tournament> {
    return this.#queues.run(id, () => this.#store(id, change));
  }

  /** A pairing and its games are stored together or not at all. If another server gets in first, it is judged again. */
  async #store(id: string, change: (tournament: Tournament) => Promise<Tournament>): Promise<Tournament> {
    const { database, clock, now } = this.#options;
    const old = await this.find(id);
    const changed = await change(old);
    if (changed === old) return old;
    const next = { ...changed, number: old.number + 1 };
    const isStored = await database.transaction().execute(async (transaction) => {
      if (!(await swapTournament(transaction, id, old, next, now()))) return false;
      for (const match of next.matches.slice(old.matches.length))
        await insertGame(transaction, gameFor(id, next, match, clock.roughly), now(), match.code);
      return true;
    });
    if (!isStored) return this.#store(id, change);
    this.#recent.set(id, next);
    for (const listener of this.#listeners) listener(id);
    return next;
  }
}
