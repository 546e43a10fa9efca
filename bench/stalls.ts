// Allowed requests that cost much, each beside a bystander's game. Required: no shot slower than 250 ms.
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { allCoords, sameCoord } from '../src/domain/grid/coords.js';
import { defineRules, RULES } from '../src/domain/index.js';
import { shuffledBoard } from '../src/domain/records/fleets.js';
import { PROTOCOL } from '../src/live/protocol.js';
import { gameUnderWay } from '../src/live/tournaments/view.js';
import { besideBystander, visitor, type Target } from './bystander.js';
import { repeat } from './measure.js';

const ABUSE_MS = 10_000;
/** Keeps a socket within its 20 messages a second. */
const PAUSE_MS = 55;
const person = { name: 'Visitor', avatar: 'pilot' };
const LARGE = defineRules({ rows: 26, cols: 26, fleet: Array(50).fill(5) });

/** So many players, all at one address. */
async function crowd(url: string, size: number) {
  const all = [];
  while (all.length < size)
    all.push(...(await Promise.all(repeat(Math.min(10, size - all.length), () => visitor(url, '10.0.0.1')))));
  return all;
}

const accepted = (replies): number => replies.filter(({ refusal }) => !refusal).length;

async function invitations({ url }: Target): Promise<string> {
  const rules = { rows: 26, cols: 26, fleet: repeat(50, (i) => 1 + (i >> 1)) };
  const invite = (host) => repeat(15, () => host.ask('create', { person, rules, pace: null }));
  const replies = await Promise.all((await crowd(url, 8)).flatMap(invite));
  return `${accepted(replies)} accepted`;
}

/** Begins a tournament against the clock. Gives its entrants, and the way to ask how it stands. */
async function begin(url: string, size: number, rules) {
  const [host, ...entrants] = await crowd(url, size + 1);
  const terms = { title: 'Bench', rules, pace: 30, form: { kind: 'clock', length: 10 } };
  const { code: id } = await host.ask('tournament', { act: 'create', ...terms });
  for (const each of entrants) await each.ask('tournament', { act: 'enter', id, person });
  await host.ask('tournament', { act: 'start', id });
  return { entrants, table: async (who) => (await who.ask('tournament', { act: 'follow', id })).tournament };
}

/** The server places their fleets once the 45 seconds to arrange are up. */
async function lateEntrants({ url }: Target): Promise<string> {
  const { entrants, table } = await begin(url, 200, LARGE);
  const view = await table(entrants[0]);
  for (const [i, each] of entrants.entries()) await each.ask('watch', { code: gameUnderWay(view, i).code });
  await sleep(45_000 + ABUSE_MS);
  return `${entrants.filter(({ state }) => state.battle).length} readied`;
}

async function readyAndResign({ url }: Target): Promise<string> {
  const { entrants, table } = await begin(url, 20, RULES.classic);
  const { ships } = shuffledBoard(RULES.classic).ownerView();
  const [games, end] = [new Set(), performance.now() + ABUSE_MS];
  async function play(me, entrant: number): Promise<void> {
    for (; performance.now() < end; await sleep(3 * PAUSE_MS)) {
      const view = await table(me);
      const code = view && gameUnderWay(view, entrant)?.code;
      if (!code) continue;
      games.add(code);
      await me.ask('ready', { code, round: 0, ships });
      await me.ask('resign', { code, round: 0 });
    }
  }
  await Promise.all(entrants.map(play));
  return `${games.size} games`;
}

async function spectators({ url }: Target): Promise<string> {
  const [rules, sides] = [LARGE, await crowd(url, 2)];
  const { ships } = shuffledBoard(rules).ownerView();
  const { code } = await sides[0].ask('create', { person, rules, pace: null });
  for (const side of sides) side.code = code;
  await sides[1].ask('join', { person });
  for (const side of sides) await side.ask('ready', { round: 0, ships });
  // Each shot is fired from another socket of its player's, so that the game is soon a late one.
  const tabs = sides.map((side) =>
    repeat(10, () => io(url, { ...side.socket.io.opts, forceNew: true, reconnection: false })),
  );
  const { update } = await sides[0].ask('watch');
  const targets = allCoords(rules).filter((at) => !sameCoord(at, ships[0].at));
  let shots = 0;
  async function shoot(): Promise<void> {
    const [side, turn] = [(shots + Number(!update.battle.isMyTurn)) % 2, shots >> 1];
    const move = { type: 'fire', code, state: update.number + shots++, squares: [targets[turn]] };
    const { refusal } = await tabs[side][turn % 10].emitWithAck('request', { version: PROTOCOL, ...move });
    if (refusal) throw new Error(`A shot was refused: ${refusal.message}`);
  }
  while (shots < 1100) await Promise.all([shoot(), sleep(4)]);

  const [link, audience] = [await sides[0].ask('share'), await crowd(url, 700)];
  const replies = await Promise.all(audience.map((each) => each.ask('spectate', link)));
  const [before, end] = [shots, performance.now() + ABUSE_MS];
  let bytes = 0;
  for (const { socket } of audience) socket.io.engine?.on('data', (data) => (bytes += data.length));
  while (performance.now() < end) await Promise.all([shoot(), sleep(2 * PAUSE_MS)]);
  return `${accepted(replies)} let in, and sent ${Math.round(bytes / (shots - before) / 1000)} kB a shot`;
}

export async function stalls(): Promise<void> {
  await besideBystander('120 invitations for 26×26 with 50 ships', invitations);
  await besideBystander('20 entrants who ready and resign', readyAndResign);
  await besideBystander('700 spectators at once, at a late 26×26 game', spectators);
  await besideBystander('200 late entrants on 26×26 with 50 ships', lateEntrants);
}
