// The people whom the player has met online, each of them once however many ids they have had.
import { isBotName } from '../../../live/botNames.js';
import { isPlayerId } from '../../../live/fields.js';
import { MAX_IDS, type News } from '../../../live/playerRequests.js';
import { sayName } from '../../games/names.js';
import { currentId, rivalsIn, scoreOf, type Outcome, type Rival, type Score } from '../../games/score.js';
import { formerIds, noteFormerIds } from '../../games/storage/formerIds.js';
import { countedResults } from '../../games/storage/games.js';
import { seats } from '../../server/liveSeats.js';
import { post } from '../../server/post.js';
import { browserState } from '../../storage/browserState.js';

const liveOutcomes = (): Outcome[] => countedResults('live-');

/** The people who have been played online, the latest first, with drawn names in the player's language. A bot answers no invitation, so none is listed. */
export const rivals = (): Rival[] =>
  rivalsIn(liveOutcomes(), formerIds())
    .filter(({ name }) => !isBotName(name))
    .map((rival) => ({ ...rival, name: sayName(rival.name) }));

/** The rival who has or had this id, under their name as it is stored. */
export function rivalWith(id: string): Rival | undefined {
  return rivalsIn(liveOutcomes(), formerIds()).find((rival) => rival.id === currentId(id, formerIds()));
}

/** The score in all games against someone. A seat from before there were players has a name and no id. */
export function scoreAgainst(id: string | null | undefined, name: string): Score {
  return scoreOf({ mode: 'live', enemyId: id ?? undefined, names: ['', name] }, liveOutcomes(), formerIds());
}

/** Those whose invitations the player has blocked, as the server last said. */
export function blocked(): News['blocked'] {
  return browserState.blocked.get().map(({ id, name }) => ({ id, name: sayName(name) }));
}

/** Whether the player has blocked a rival, under any of their ids. */
export function isBlocked({ id }: Rival): boolean {
  return blocked().some((each) => currentId(each.id, formerIds()) === id);
}

let lastAsked = '';

/** Asks the server who has been linked to whom: once a visit, and again when there is news or somebody new. */
export async function learnFormerIds(hasNews: boolean): Promise<void> {
  const met = [...seats.all(), ...liveOutcomes()].map(({ enemyId }) => enemyId);
  // An imported file can hold anything, and one bad id would have the whole request refused.
  const ids = [...new Set([...met, ...blocked().map(({ id }) => id)])].filter(isPlayerId);
  if (ids.length === 0 || (!hasNews && ids.join() === lastAsked)) return;
  lastAsked = '';
  for (let from = 0; from < ids.length; from += MAX_IDS) {
    const reply = await post({ type: 'former-ids', ids: ids.slice(from, from + MAX_IDS) });
    if (!reply.formerIds) return;
    noteFormerIds(reply.formerIds);
  }
  lastAsked = ids.join();
}
