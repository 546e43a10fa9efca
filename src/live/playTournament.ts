import { BattleshipsError } from '../domain/support/errors.js';
import { plainName } from './drawnNames.js';
import { errorFor } from './errors.js';
import type { Following } from './Following.js';
import { Lifetime } from './Lifetime.js';
import type { Reply } from './replies.js';
import type { Act } from './tournaments/requests.js';
import { gameUnderWay } from './tournaments/view.js';
import type { LiveGame, TableLine } from './types.js';

const WITHDRAWING_MS = 5000;

/** An entrant's ways to the server. */
export type Entry = {
  readonly client: Lifetime;
  readonly tournament: Following<'tournament'>;
  readonly isBot: boolean;
  act(act: Act): Promise<Reply>;
  open(code: string): Promise<LiveGame>;
};

/** The code of the entrant's next game, or the final table, or nothing if it is too soon for either. */
function nextStep(
  { tournament }: Entry,
  played: ReadonlyMap<string, LiveGame>,
): string | TableLine[] | undefined {
  const { view, role, refusal } = tournament.getStatus();
  if (refusal && refusal.retryAfterMs === undefined) throw errorFor(refusal);
  if (!view || !role) return undefined;
  if (!view.standings.some(({ entrant }) => entrant === role.entrant))
    throw new BattleshipsError('not-allowed', 'The host has removed this player from the tournament.');
  if (view.stage === 'over')
    return view.standings.map(({ place, name, points, entrant, computer }) => ({
      place: computer ? null : place,
      name: plainName(name),
      points,
      isMe: entrant === role.entrant,
    }));
  const code = gameUnderWay(view, role.entrant)?.code;
  return code && !played.has(code) ? code : undefined;
}

/** A loss on time leaves an entrant away. A person says when they are back, and a bot is back as soon as it hears. */
function comeBackWhenAway({ tournament, act }: Entry): () => void {
  let isAsking = false;
  return tournament.subscribe(() => {
    const { view, role } = tournament.getStatus();
    const isAway = view?.standings.some(
      (line) => line.entrant === role?.entrant && line.attendance === 'away',
    );
    if (isAway && !isAsking) act({ act: 'sit-out', isOut: false }).catch(() => {});
    isAsking = !!isAway;
  });
}

/** Sits out from now on, and gives up any game that is under way. */
async function withdraw(entry: Entry): Promise<void> {
  const { tournament, role } = await entry.act({ act: 'sit-out', isOut: true });
  const code = gameUnderWay(tournament!, role!.entrant)?.code;
  if (!code) return;
  const game = await entry.open(code);
  game.resign();
  await game.finished().finally(game.close);
}

/** Withdrawing is refused once the tournament is over, and a server that is down is not waited for. */
async function withdrawIfPossible(entry: Entry): Promise<void> {
  const patience = new Lifetime();
  const timer = setTimeout(() => patience.end(null), WITHDRAWING_MS);
  await patience.during(withdraw(entry)).catch(() => {});
  clearTimeout(timer);
}

/** Hands each of an entrant's games to `onGame`, and gives the final table. On any failure the entrant withdraws. */
export async function playTournament(
  entry: Entry,
  onGame: (game: LiveGame) => unknown,
  signal?: AbortSignal,
): Promise<TableLine[]> {
  const playing = new Lifetime();
  const fail = (reason: unknown): void => playing.end(reason);
  const abort = (): void => fail(signal!.reason);
  const games = new Map<string, LiveGame>();
  const handlers: Promise<unknown>[] = [];

  async function handle(game: LiveGame): Promise<void> {
    try {
      await onGame(game);
    } catch (error) {
      // The host may stop a game at any moment, which is no fault of whoever was about to play it.
      if ((error as BattleshipsError)?.code !== 'called-off') throw error;
    }
    await game.finished();
    game.close();
  }

  const stops = [entry.client.onEnd(fail), entry.tournament.subscribe(() => {})];
  if (entry.isBot) stops.push(comeBackWhenAway(entry));
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);
  try {
    for (;;) {
      const step = await playing.waitFor(entry.tournament.subscribe, () => nextStep(entry, games));
      if (typeof step !== 'string') await playing.during(Promise.all(handlers));
      playing.check();
      if (typeof step !== 'string') return step;
      games.set(step, await entry.open(step));
      handlers.push(handle(games.get(step)!).catch(fail));
    }
  } catch (error) {
    await withdrawIfPossible(entry);
    throw error;
  } finally {
    signal?.removeEventListener('abort', abort);
    for (const stop of stops) stop();
    for (const game of games.values()) game.close();
  }
}
