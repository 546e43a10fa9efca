import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Bot, startBot } from '../contest/Bot.js';
import { launchFor, type Launch } from '../contest/entrants.js';
import { failureOf, Forfeit, printable } from '../contest/Forfeit.js';
import { playLive, untilTrue } from '../contest/playLive.js';
import { scoreIn } from '../domain/rules/turns.js';
import type { BattleshipsError } from '../domain/support/errors.js';
import { connect, type LiveClient, type LiveGame, type TableLine } from '../live/index.js';
import { BotToken } from './botTokens.js';
import { hostScript } from './builtFiles.js';
import { formatTable } from './table.js';
import { causeOf, type Terminal } from './terminal.js';

/** The options of `battleships bot join`. */
export type JoinFlags = { name?: string; games: number; moveTime: number; pause: number };

type Session = JoinFlags & {
  readonly name: string;
  readonly launch: Launch;
  /** Aborts on Ctrl-C. */
  readonly signal: AbortSignal;
  say(line: string): void;
  warn(line: string): void;
};

/** A bot that always fails would hand out points for as long as a tournament lasts. */
const MOST_FAILURES_IN_A_ROW = 3;
/** After Ctrl-C, the time for the server to hear that the bot has left. */
const LEAVING_MS = 3000;
const LONGEST_NAME = 24;

const enemyIn = (game: LiveGame): string => game.getStatus().enemy!.name;

function describeResult(game: LiveGame): string {
  const { winner, resigned, own, enemy } = game.getSnapshot();
  const who = enemyIn(game);
  const took = (view: typeof own | typeof enemy): string =>
    `${scoreIn(view)} ${view.moves ? 'turns' : 'shots'}`;
  if (!winner) return `The game against ${who} was called off.`;
  if (winner === 'me')
    return resigned
      ? `Won against ${who}, who resigned or ran out of time.`
      : `Won against ${who} in ${took(enemy)}.`;
  return resigned
    ? `Lost against ${who}, by resigning or running out of time.`
    : `Lost against ${who}, who took ${took(own)}.`;
}

function tellOfOutages(game: LiveGame, { warn }: Session): void {
  let wasConnected = true;
  game.subscribe(() => {
    const { isConnected, error } = game.getStatus();
    if (isConnected !== wasConnected && !error)
      warn(isConnected ? 'The server is back.' : 'The server cannot be reached. Trying again…');
    wasConnected = isConnected;
  });
}

async function giveUp(game: LiveGame): Promise<void> {
  const { error, isCalledOff } = game.getStatus();
  if (error || isCalledOff || game.getSnapshot().winner) return;
  game.resign();
  await game.finished();
}

function offerRematch(game: LiveGame, { say }: Session): Promise<void> {
  say('Offered a rematch. Ctrl-C leaves.');
  return game.rematch();
}

/** Plays so many rounds against one opponent, and prints each result. A bot that fails resigns, and its failure is thrown. */
async function playRounds(game: LiveGame, rounds: number, session: Session): Promise<void> {
  const { launch, moveTime, pause, say } = session;
  await untilTrue(game, () => game.getStatus().enemy);
  const bot = new Bot(launch, enemyIn(game), moveTime);
  tellOfOutages(game, session);
  try {
    for (let round = 1; ; round++) {
      say(`Playing ${enemyIn(game)}.`);
      const winner = await playLive(bot, game, pause);
      say(describeResult(game));
      if (!winner || round === rounds || session.signal.aborted) return;
      await offerRematch(game, session);
    }
  } catch (error) {
    await giveUp(game);
    if (error instanceof Forfeit) say(`Resigned against ${enemyIn(game)}.`);
    throw error;
  } finally {
    await bot.stop();
  }
}

async function takeInvitation(client: LiveClient, link: string, session: Session): Promise<void> {
  const game = await client.join(link);
  if (game.getStatus().isCalledOff) throw new Error('that game was called off: make a new invitation');
  const leave = (): void => void giveUp(game).then(client.close, client.close);
  if (session.signal.aborted) leave();
  session.signal.addEventListener('abort', leave);
  // A bot that is run again may find its last game over.
  if (game.getSnapshot().winner) await offerRematch(game, session);
  await playRounds(game, session.games, session);
}

function formatStandings(table: readonly TableLine[]): string {
  const rows = table.map(({ place, name, points, isMe }) => [
    `${isMe ? '>' : ' '} ${(place ? `${place}.` : '').padStart(4)} ${printable(name)}`,
    String(points),
  ]);
  return formatTable([['       Player', 'Points'], ...rows]);
}

async function enterTournament(client: LiveClient, link: string, session: Session): Promise<void> {
  const { name, signal, say, warn } = session;
  let [failures, inARow] = [0, 0];
  async function onGame(game: LiveGame): Promise<void> {
    try {
      await playRounds(game, 1, session);
      inARow = 0;
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      warn([`${name} ${error.message}`, ...error.details].join('\n'));
      failures++;
      if (++inARow === MOST_FAILURES_IN_A_ROW)
        throw new Error(`${name} failed ${inARow} games in a row, and has left the tournament`, {
          cause: error,
        });
    }
  }
  function onEntered(title: string, shownAs: string): void {
    say(`Entered ${title}. Others see ${name} as ${shownAs} for now. Waiting for a game.`);
    signal.addEventListener('abort', () => say('Leaving the tournament.'));
  }
  say(`\n${formatStandings(await client.enter(link, onGame, { signal, onEntered }))}`);
  if (failures > 0) throw new Error(`${name} failed in ${failures} of its games, as said above`);
}

/** Connects as the player that an earlier run was, or else as a new one, whose token is kept for the next. */
async function connectAs(kept: BotToken, address: string, { name, warn }: Session): Promise<LiveClient> {
  const token = kept.take();
  const client = await connect(address, { name, isBot: true, token }).catch((error: BattleshipsError) => {
    // The server has forgotten that player, or the file is damaged.
    if (token === undefined || !['no-player', 'invalid-input'].includes(error.code)) throw error;
    return connect(address, { name, isBot: true });
  });
  try {
    if (client.token !== token) kept.keep(client.token);
  } catch (error) {
    warn(`If ${name} is run again, it will be a new player: its token cannot be kept (${causeOf(error)}).`);
  }
  return client;
}

/** Seats a bot at an invitation or in a tournament, until that is over or the user interrupts. */
export async function botJoin(
  link: string,
  entrant: string,
  flags: JoinFlags,
  terminal: Terminal,
): Promise<void> {
  const [address] = /https?:\/\/\S+/i.exec(link) ?? [];
  const [, screen] = /(?:#|%23)\/(live|tournament)\/\w/i.exec(address ?? '') ?? [];
  if (!screen)
    throw new Error('give the whole link of an invitation or a tournament, in quotes, as the site shows it');
  const launch = launchFor(entrant, hostScript());
  // A quoted command may hold paths and secrets, which are not for others to read.
  const usual = existsSync(entrant) ? basename(entrant) : basename(entrant.trim().split(/\s+/)[0]!);
  const name = flags.name ?? [...usual].slice(0, LONGEST_NAME).join('');
  const stopping = new AbortController();
  const session: Session = {
    ...flags,
    name,
    launch,
    signal: stopping.signal,
    say: (line) => void terminal.stdout.write(`${printable(line)}\n`),
    warn: (line) => void terminal.stderr.write(`${printable(line)}\n`),
  };

  const kept = new BotToken([address!, resolve(entrant), name], terminal.env);
  let client: LiveClient | undefined;
  function stop(): void {
    stopping.abort(new Error('interrupted'));
    setTimeout(() => client?.close(), LEAVING_MS).unref();
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  try {
    // An invitation has one seat, which a mistyped command should not use up.
    await (await startBot(launch)).stop('at once');
    client = await connectAs(kept, address!, session);
    stopping.signal.throwIfAborted();
    await (screen.toLowerCase() === 'live' ? takeInvitation : enterTournament)(client, link, session);
  } catch (error) {
    if (!stopping.signal.aborted) throw failureOf(name, error);
  } finally {
    for (const signal of ['SIGINT', 'SIGTERM']) process.off(signal, stop);
    client?.close();
    kept.release();
  }
}
