import { statSync } from 'node:fs';
import { setBan } from '../database/bans.js';
import { databaseIn } from '../database/dataFolder.js';
import { openDatabase, type DatabaseOptions } from '../database/openDatabase.js';
import { deletePlayer, devicesOf, idsOfPlayer, playerWithId } from '../database/players.js';
import { carryOver, notePending, revokedIn } from '../database/revocations.js';
import { tablesIn, type Database } from '../database/schema.js';
import { findTournament, idForCode, listTournaments } from '../database/tournaments.js';
import { leaveGames } from '../players/revoking.js';
import { enforceBan } from './consequences.js';
import { countServers, handOver } from './handOver.js';
import {
  listPlayers,
  search,
  tournamentListing,
  type Listing,
  type PlayerListing,
  type TournamentListing,
} from './listings.js';
import { statsOf, type Stats } from './stats.js';

const noSuchPlayer = (): Error =>
  new Error('no player has this id: "battleships admin find <name>" gives it');

/** What the operator can do to a server's database, whether or not a server is running on it. */
export class Admin {
  readonly #database: Database;
  readonly #place: DatabaseOptions;
  readonly #now: () => number;

  private constructor(database: Database, place: DatabaseOptions, now: () => number) {
    this.#database = database;
    this.#place = place;
    this.#now = now;
  }

  /** Opens a database that a server has made. It never makes one, nor upgrades one under an older server. */
  static async open(place: DatabaseOptions, now: () => number = Date.now): Promise<Admin> {
    const missing = place.database
      ? 'no Battleships server has used this PostgreSQL database: check its address'
      : `${place.data} holds no Battleships database: name the server's folder with --data`;
    if (!place.database && !statSync(databaseIn(place.data), { throwIfNoEntry: false })?.size)
      throw new Error(missing);
    async function beforeUpgrade(database: Database): Promise<void> {
      const tables = await tablesIn(database);
      if (!['games', 'seekers', 'kysely_migration'].every((name) => tables.includes(name)))
        throw new Error(missing);
      if (tables.includes('servers') && (await countServers(database, now())) > 0)
        throw new Error(
          'an older version of Battleships is serving this database: restart it on this version first',
        );
    }
    return new Admin((await openDatabase({ ...place, beforeUpgrade }, () => {})).database, place, now);
  }

  /** Lets go of the database. */
  end(): Promise<void> {
    return this.#database.destroy();
  }

  stats(): Promise<Stats> {
    return statsOf(this.#database, this.#place, this.#now());
  }

  /** The players and tournaments whose name or title holds this text. */
  find(text: string): Promise<Listing[]> {
    return search(this.#database, text, this.#now());
  }

  /** The player who has or had this id. */
  async player(id: string): Promise<PlayerListing> {
    const found = (await listPlayers(this.#database, this.#now())).find(({ ids }) => ids.includes(id));
    if (!found) throw noSuchPlayer();
    return found.listing;
  }

  /** The tournament with this id, code or link. */
  async tournament(given: string): Promise<TournamentListing> {
    const key = /#\/tournament\/(\w+)/.exec(given)?.[1] ?? given;
    const id = /^[a-z]{6}$/i.test(key) ? await idForCode(this.#database, key, this.#now()) : key;
    const found = id && (await findTournament(this.#database, id, this.#now()));
    if (!found)
      throw new Error('no tournament has this id or code: "battleships admin find <title>" gives them');
    return tournamentListing(id, found);
  }

  /** The tournaments that a player hosts, and that are not over. */
  async hostedBy(id: string): Promise<TournamentListing[]> {
    const ids = await this.#idsOf(id);
    const listed = await listTournaments(this.#database, ids, Number.MAX_SAFE_INTEGER);
    const hosted = [];
    for (const each of listed.filter(({ stage }) => stage !== 'over')) {
      const tournament = await findTournament(this.#database, each.id, this.#now());
      if (tournament && ids.includes(tournament.host ?? ''))
        hosted.push(tournamentListing(each.id, tournament));
    }
    return hosted;
  }

  /** Deletes all that the server holds of a player, as their own Delete the copy does. */
  async erase(id: string): Promise<void> {
    const ids = await this.#database.transaction().execute(async (transaction) => {
      const player = await playerWithId(transaction, id);
      if (!player) throw noSuchPlayer();
      const [ids, devices] = [await idsOfPlayer(transaction, id), await devicesOf(transaction, player)];
      await deletePlayer(transaction, player);
      await notePending(
        transaction,
        'device',
        devices.map((device) => device.id),
        this.#now(),
      );
      await notePending(transaction, 'player', ids, this.#now());
      return ids;
    });
    await handOver(this.#database, this.#now, ids, (services) => leaveGames({ ids }, services));
  }

  /** Bars a player from strangers and tournaments, and takes them out of those that are under way. */
  async ban(id: string): Promise<void> {
    const ids = await this.#idsOf(id);
    await setBan(this.#database, ids, true, this.#now());
    await handOver(this.#database, this.#now, ids, async (services) => {
      for (const each of ids) await enforceBan(each, services);
    });
  }

  async unban(id: string): Promise<void> {
    await setBan(this.#database, await this.#idsOf(id), false, this.#now());
  }

  /** Ends a tournament, as its host can. */
  async close(id: string): Promise<void> {
    await notePending(this.#database, 'tournament', [id], this.#now());
    await handOver(this.#database, this.#now, [id], ({ tournaments }) => tournaments.close(id));
  }

  /** Repeats, in a restored PostgreSQL database, what was dropped, erased, closed or banned in the one that it replaces. */
  async carryOverFrom(address: string): Promise<void> {
    if (!this.#place.database)
      throw new Error('carry-over is for PostgreSQL: on SQLite, "battleships restore" does this itself');
    if (address === this.#place.database)
      throw new Error('give the old database, and name the restored one with --database');
    // A running server would keep the sockets of the devices that this drops.
    if ((await countServers(this.#database, this.#now())) > 0)
      throw new Error('a server is using the restored database: stop it, and wait five seconds');
    const old = await Admin.open({ ...this.#place, database: address }, this.#now);
    await carryOver(this.#database, await revokedIn(old.#database).finally(() => old.end()));
  }

  async #idsOf(id: string): Promise<string[]> {
    const ids = await idsOfPlayer(this.#database, id);
    if (ids.length === 0) throw noSuchPlayer();
    return ids;
  }
}
