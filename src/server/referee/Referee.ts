import { phrase } from '../../domain/support/phrase.js';
import { named } from '../../live/botNames.js';
import type { PlayerReply } from '../../live/playerRequests.js';
import type { SeatKey } from '../../live/RemotePlayer.js';
import type { Invitation, Reply } from '../../live/replies.js';
import type { GameRequest, ChatLine } from '../../live/requests.js';
import { updateFor } from '../../live/state.js';
import { checkNotBanned } from '../admin/bans.js';
import { block, hasBlocked } from '../database/blocks.js';
import { codeWatchedBy, gamesBetween, listGames, watchCodeOf } from '../database/games.js';
import { idsOfPlayer, type Identity } from '../database/players.js';
import type { Database } from '../database/schema.js';
import { checkedRules } from '../layouts/layouts.js';
import { hashOf } from '../secrets.js';
import type { Clock } from './GameClock.js';
import type { Games } from './Games.js';
import type { Allowance } from './limits.js';
import {
  checkOpen,
  joined,
  newGame,
  otherSide,
  sideOf,
  withSide,
  type SeatHolder,
  type LiveGame,
  type SideNumber,
} from './liveGame.js';
import { afterMove, withoutPlayer, withoutSelfPlay } from './moves.js';
import { noPlayer, noSuchGame, Refused } from './Refused.js';
import { spectatorViewOf } from './spectatorViewOf.js';
import { stateFor } from './stateFor.js';
import { asStranger, isBetweenFriends, withoutTypedNames } from './strangers.js';

/** Whoever made a request by a socket. */
export type Caller = {
  /** Whether it came with a token, and so is not the site. */
  readonly isProgram: boolean;
  /** The player whose device it is, if it is anyone's. */
  identify(): Promise<Identity | undefined>;
  /** Counts one more against the caller's address, and refuses it past the limit. */
  count(allowance: Allowance, points?: number): Promise<void>;
  /** Puts the caller in the queue. Gives the code of their game, if they have one already. */
  seek(holder: SeatHolder): Promise<string | undefined>;
  /** From now on, tells the caller of changes to this seat. */
  watch(code: string, side: SideNumber, isHidden: boolean): Promise<void>;
  /** From now on, tells the caller of changes to a game or a tournament. There is always room for a member. */
  attend(code: string, isMember: boolean): Promise<void>;
  say(code: string, to: SideNumber, line: ChatLine): Promise<void>;
};

type RefereeOptions = { database: Database; games: Games; clock: Clock; now(): number };

function sideIn(game: LiveGame, { ids }: Identity): SideNumber {
  const side = sideOf(game, ids);
  if (side === undefined) throw noSuchGame();
  return side;
}

const isInvited = ({ invited }: LiveGame, me?: Identity): boolean => !!invited && !!me?.ids.includes(invited);

function invitationTo(game: LiveGame, me?: Identity): Invitation {
  checkOpen(game);
  return { from: game.sides[0].person, rules: game.rules, pace: game.pace, isForMe: isInvited(game, me) };
}

/** Answers what players ask of their games. Each method throws the reason if it will not. */
export class Referee {
  readonly #options: RefereeOptions;

  constructor(options: RefereeOptions) {
    this.#options = options;
  }

  /** Carries out a request that came by a socket. */
  async answer(request: GameRequest, caller: Caller): Promise<Reply> {
    const { database, games, clock } = this.#options;
    const me = await caller.identify();
    if (request.type === 'look') {
      const game = await games.find(request.code);
      return sideOf(game, me?.ids ?? []) === undefined
        ? { invitation: invitationTo(game, me) }
        : { code: request.code };
    }
    if (request.type === 'spectate') return this.#spectate(request, caller);
    if (!me) throw noPlayer();
    switch (request.type) {
      case 'create':
        await caller.count('invitations');
        return { code: await this.#invite(request, me) };
      case 'join': {
        const [guest, now] = [{ person: named(request.person), player: me.publicId }, await clock.now()];
        const found = await games.find(request.code);
        if (!isBetweenFriends(found) && sideOf(found, me.ids) === undefined)
          await checkNotBanned(database, me.ids);
        await games.change(request.code, (game) => {
          if (sideOf(game, me.ids) !== undefined) return game;
          return joined(game, isBetweenFriends(game) ? guest : asStranger(guest, game.sides[0]), now);
        });
        return { code: request.code };
      }
      case 'seek':
        if (caller.isProgram || request.person.isBot)
          throw new Refused(
            'not-allowed',
            'A program cannot wait for anyone: that queue is for people on the site.',
          );
        await checkNotBanned(database, me.ids);
        return { code: await caller.seek({ person: request.person, player: me.publicId }) };
      case 'watch': {
        const side = sideIn(await this.#open(request, me), me);
        await caller.watch(request.code, side, !!request.isHidden);
        // Read again once it is watched, so that no change falls between the two.
        return {
          update: updateFor(stateFor(await games.find(request.code), side, clock.roughly), request.known),
        };
      }
      case 'share':
        return { code: await this.#share(request.code, me) };
      case 'say':
        await caller.say(request.code, otherSide(sideIn(await games.find(request.code), me)), request.phrase);
        return {};
      case 'rematch':
        await this.#rematch(request, me);
        return {};
      default: {
        if (request.type === 'ready') await caller.count('battles');
        // A claim is judged by the time that every server has confirmed, in case the other player's has stopped.
        const now = await (request.type === 'claim' ? clock.beat() : clock.now());
        await games.change(request.code, (game) => afterMove(game, sideIn(game, me), request, now));
        return {};
      }
    }
  }

  /** How one of a player's games stands, or the invitation that waits for them. It does not show them as there. */
  async glance(key: SeatKey, me: Identity): Promise<PlayerReply> {
    const game = await this.#open(key, me);
    if (isInvited(game, me) && !game.sides[1] && game.calledOffBy === null)
      return { invitation: { ...invitationTo(game, me), number: game.number } };
    return { state: stateFor(game, sideIn(game, me), this.#options.clock.roughly) };
  }

  /** Turns down an invitation by name and, with `blocks`, every later one from that player, and their rematches. */
  async decline(code: string, blocks: boolean, me: Identity): Promise<void> {
    const { sides } = await this.#options.games.change(code, (game) => {
      if (!isInvited(game, me)) throw noSuchGame();
      return game.sides[1] || game.calledOffBy !== null ? game : { ...game, calledOffBy: 1 };
    });
    const { player, person } = sides[0];
    if (blocks && player) await this.#block(player, person.name, me);
  }

  /** Stops the games that two players had against each other, now that linking their devices has made them one. */
  async unite(me: Identity): Promise<void> {
    const { database, games, now } = this.#options;
    for (const { code } of await gamesBetween(database, me.ids, me.ids, now()))
      await games.change(code, (game) => withoutSelfPlay(game, me));
  }

  /** Takes a player out of all their games, and gives up those in play. */
  async remove(me: Pick<Identity, 'ids'>): Promise<void> {
    const { database, games, clock, now } = this.#options;
    const time = await clock.now();
    for (const { code } of await listGames(database, me.ids, now()))
      await games.change(code, (game) => {
        for (let side; (side = sideOf(game, me.ids)) !== undefined;) game = withoutPlayer(game, side, time);
        return game;
      });
  }

  async #block(player: string, name: string, me: Identity): Promise<void> {
    const { database, games, now } = this.#options;
    await block(database, { player: me.publicId, blocked: player, name });
    const theirIds = await idsOfPlayer(database, player);
    for (const { code } of await gamesBetween(database, me.ids, theirIds, now()))
      await games.change(code, (game) => {
        const side = sideOf(game, theirIds);
        const hasOffered = side !== undefined && game.sides[side]!.wantsRematch;
        return hasOffered ? withSide(game, side, { isBlocked: true }) : game;
      });
  }

  /** To someone who is blocked, their offer looks like one that has not been answered. */
  async #rematch(move: Extract<GameRequest, { type: 'rematch' }>, me: Identity): Promise<void> {
    const { database, games, clock } = this.#options;
    const found = await games.find(move.code);
    const side = sideIn(found, me);
    if (move.wanted && !isBetweenFriends(found)) await checkNotBanned(database, me.ids);
    const enemy = found.sides[otherSide(side)]?.player;
    const [isBlocked, now] = [!!enemy && (await hasBlocked(database, enemy, me)), await clock.now()];
    await games.change(move.code, (game) => {
      const next = afterMove(game, side, move, now);
      return next === game ? game : withSide(next, side, { isBlocked });
    });
  }

  async #share(code: string, me: Identity): Promise<string> {
    const game = await this.#options.games.find(code);
    sideIn(game, me);
    if (game.withAnyone)
      throw new Refused('not-allowed', phrase('A game with a stranger cannot be watched.'));
    return watchCodeOf(this.#options.database, code);
  }

  async #spectate(
    { code: watchCode, known }: Extract<GameRequest, { type: 'spectate' }>,
    caller: Caller,
  ): Promise<Reply> {
    const code = await codeWatchedBy(this.#options.database, watchCode);
    if (!code) throw noSuchGame();
    await caller.attend(code, false);
    const game = await this.#options.games.find(code);
    return game.number === known ? {} : { spectatorView: spectatorViewOf(game) };
  }

  async #invite(
    { person, rules, pace, to }: Extract<GameRequest, { type: 'create' }>,
    me: Identity,
  ): Promise<string> {
    const { database, games, now } = this.#options;
    const [host, checked] = [
      { person: named(person), player: me.publicId },
      await checkedRules(rules, me.publicId),
    ];
    const theirIds = to ? await idsOfPlayer(database, to) : [];
    if (!to || theirIds.length === 0 || me.ids.includes(to)) return games.add(newGame(host, checked, pace));
    // One invitation stands at a time, so that pressing again cannot fill someone's list.
    for (const { code, player_1, deadline } of await listGames(database, me.ids, now()))
      if (theirIds.includes(player_1 ?? '') && deadline === null && !(await games.find(code)).sides[1])
        return code;
    const game = (await this.#areFriends(me.ids, theirIds))
      ? newGame(host, checked, pace)
      : newGame(asStranger(host), withoutTypedNames(checked), pace);
    if (!isBetweenFriends(game)) await checkNotBanned(database, me.ids);
    return games.add({ ...game, invited: to, calledOffBy: (await hasBlocked(database, to, me)) ? 1 : null });
  }

  /** Two players are strangers unless the server still has a game that they both sat down to as friends. */
  async #areFriends(ids: readonly string[], theirIds: readonly string[]): Promise<boolean> {
    const { database, games, now } = this.#options;
    for (const { code } of await gamesBetween(database, ids, theirIds, now())) {
      const game = await games.find(code);
      if (game.sides[1] && isBetweenFriends(game)) return true;
    }
    return false;
  }

  /** The game, in which a seat from version 1 has become the player's if they show its secret. */
  #open({ code, secret }: SeatKey, me: Identity): Promise<LiveGame> {
    return this.#options.games.change(code, (game) => {
      const side = secret ? game.sides.findIndex((each) => each!.secretHash === hashOf(secret)) : -1;
      const seat = { player: me.publicId, secretHash: undefined };
      return withoutSelfPlay(side < 0 ? game : withSide(game, side as SideNumber, seat), me);
    });
  }
}
