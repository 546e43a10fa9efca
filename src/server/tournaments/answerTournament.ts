import { phrase } from '../../domain/support/phrase.js';
import type { Reply } from '../../live/replies.js';
import type { TournamentRequest } from '../../live/tournaments/requests.js';
import { checkNotBanned } from '../admin/bans.js';
import type { Identity } from '../database/players.js';
import { idForCode, listTournaments } from '../database/tournaments.js';
import type { Caller } from '../referee/Referee.js';
import { noPlayer, Refused } from '../referee/Refused.js';
import type { Services } from '../services.js';
import { typedNamesIn } from './names.js';
import { viewOf } from './standings.js';
import { roleIn } from './tournament.js';

async function isMember(id: string, me: Identity | undefined, { tournaments }: Services): Promise<boolean> {
  const { isHost, entrant } = roleIn(await tournaments.find(id), me?.ids ?? []);
  return isHost || entrant !== undefined;
}

/** Only wrong codes count, but past the limit a right guess is refused like a wrong one. */
async function find(code: string, caller: Caller, services: Services): Promise<string> {
  const id = await idForCode(services.database, code, services.now());
  if (id && (await isMember(id, await caller.identify(), services))) return id;
  await caller.count('tournamentCodes', id ? 0 : 1);
  if (!id) throw new Refused('no-such-game', phrase('No tournament has this code. Check its six letters.'));
  return id;
}

/** Carries out a request about a tournament, or throws the reason why not. Whoever names one follows it from then on. */
export async function answerTournament(
  request: TournamentRequest,
  caller: Caller,
  services: Services,
): Promise<Reply> {
  const { database, tournaments, clock } = services;
  const me = await caller.identify();
  if (request.act === 'find') return { code: await find(request.code, caller, services) };
  if (request.act === 'list') return { tournaments: me ? await listTournaments(database, me.ids) : [] };
  if (me && request.act !== 'follow') await checkNotBanned(database, me.ids);
  if (request.act === 'names')
    return { names: typedNamesIn(await tournaments.find(request.id), me?.ids ?? []) };
  if (request.act !== 'follow') {
    if (!me) throw noPlayer();
    if (request.act === 'create') {
      await caller.count('invitations');
      return { code: await tournaments.create(request, me) };
    }
    await tournaments.act(request.id, request, me);
  }
  await caller.attend(request.id, await isMember(request.id, me, services));
  // Read again once it is followed, so that no change falls between the two.
  const tournament = await tournaments.find(request.id);
  return { tournament: viewOf(tournament, clock.roughly), role: roleIn(tournament, me?.ids ?? []) };
}
