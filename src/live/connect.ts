import { defineRules } from '../domain/rules/rules.js';
import { RULES } from '../domain/rules/ruleSets.js';
import {
  badInput,
  BattleshipsError,
  checkFunction,
  checkObject,
  wrongArgument,
} from '../domain/support/errors.js';
import { Connection } from './Connection.js';
import { plainName } from './drawnNames.js';
import { closed, errorFor } from './errors.js';
import { parseMessage, person as personSchema } from './fields.js';
import { Following } from './Following.js';
import { Lifetime } from './Lifetime.js';
import { playTournament } from './playTournament.js';
import { ProgramSeat } from './ProgramSeat.js';
import { RemotePlayer } from './RemotePlayer.js';
import type { Reply } from './replies.js';
import type { LiveRequest } from './requests.js';
import { routeFor } from './routeFor.js';
import type { Act } from './tournaments/requests.js';
import type { ConnectOptions, LiveClient, LiveGame } from './types.js';

/** If the server says to wait for longer than this, the program is told instead. */
const LONGEST_WAIT_MS = 10_000;
const AVATAR = 'pilot';

/** The address of a site's folder, from that or from any link to the site. */
function siteOf(url: string): string {
  // Some apps write a link's # as %23.
  const [site] = /^https?:\/\/[^\s/?#][^\s?#]*/i.exec(String(url).trim().replace('%23/', '#/')) ?? [];
  if (!site) wrongArgument("A server's address must begin with http:// or https://", url);
  try {
    new URL(site);
  } catch {
    wrongArgument("A server's address must have a valid host and port", url);
  }
  return site.replace(/\/(index\.html)?$|$/, '/');
}

/** The code in a link to one of the site's screens, or a bare code for that screen. */
function codeIn(link: string, screen: 'live' | 'tournament'): string {
  const [, found, code] = routeFor(String(link))?.split('/') ?? [];
  if (found === screen && code) return code.toLowerCase();
  return badInput(
    screen === 'live'
      ? 'That is not the link of an invitation, which has #/live/ and a code in it.'
      : 'That is neither the link of a tournament nor its code of six letters.',
  );
}

function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Asks until the server answers, through lost connections and short waits. A refusal is thrown. */
async function askUntilAnswered(
  connection: Connection,
  request: LiveRequest,
  client: Lifetime,
): Promise<Reply> {
  for (;;) {
    await client.waitFor(connection.subscribe, () => connection.getStatus() === 'connected' || undefined);
    client.check();
    const reply = await connection.ask(request);
    if (reply && !reply.refusal) return reply;
    const waitMs = reply ? (reply.refusal!.retryAfterMs ?? Infinity) : 0;
    if (waitMs > LONGEST_WAIT_MS) throw errorFor(reply!.refusal!);
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
}

/** The first request is made once, so that a wrong address fails at once and is not tried for ever. */
async function greet(connection: Connection, site: string, isNew: boolean, client: Lifetime): Promise<void> {
  await client.waitFor(connection.subscribe, () => connection.getStatus() !== 'connecting' || undefined);
  const reply = await connection.ask({ type: 'greet', isNew });
  if (reply?.refusal) throw errorFor(reply.refusal);
  if (!reply)
    throw new BattleshipsError('unreachable', `No Battleships server with live play answers at ${site}`);
}

/** Connects to the server of a Battleships site, as a new player or as the one who has `token`. */
export async function connect(url: string, options: ConnectOptions): Promise<LiveClient> {
  const site = siteOf(url);
  checkObject("connect's options", options);
  const isBot = !!options.isBot;
  const person = parseMessage(personSchema, { name: options.name, avatar: AVATAR, ...(isBot && { isBot }) });
  const token = options.token ?? newToken();
  if (!/^[\da-f]{32}$/.test(token)) badInput("A token is the 32 characters of an earlier client's token.");

  const newConnection = (): Connection => new Connection(site, { token });
  const connection = newConnection();
  const client = new Lifetime();
  const close = (): void => client.end(closed());
  client.onEnd(connection.open());
  await greet(connection, site, !options.token, client).catch((error) => {
    close();
    throw error;
  });

  const ask = (request: LiveRequest): Promise<Reply> => askUntilAnswered(connection, request, client);
  // The server tells a socket of one game, so each has its own.
  const open = (code: string): Promise<LiveGame> =>
    ProgramSeat.open(new RemotePlayer(newConnection(), { code }), `${site}#/live/${code}`, client);

  return {
    token,
    close,
    async invite({ rules = RULES.classic, pace = null } = {}) {
      const { code } = await ask({ type: 'create', person, rules: defineRules(rules), pace });
      return open(code!);
    },
    async join(link) {
      const { code } = await ask({ type: 'join', code: codeIn(link, 'live'), person });
      return open(code!);
    },
    async enter(linkOrCode, onGame, { signal, onEntered } = {}) {
      checkFunction("enter's onGame", onGame);
      const code = codeIn(linkOrCode, 'tournament');
      const id = code.length === 6 ? (await ask({ type: 'tournament', act: 'find', code })).code! : code;
      const act = (what: Act): Promise<Reply> => ask({ type: 'tournament', id, ...what });
      const { tournament: view, role } = await act({ act: 'enter', person });
      const line = view!.standings.find(({ entrant }) => entrant === role!.entrant);
      if (line && line.attendance !== 'in') await act({ act: 'sit-out', isOut: false });
      if (line) onEntered?.(view!.title, plainName(line.name));
      const tournament = new Following(newConnection(), 'tournament', {
        type: 'tournament',
        act: 'follow',
        id,
      });
      return playTournament({ client, tournament, isBot, act, open }, onGame, signal);
    },
  };
}
