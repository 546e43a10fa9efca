import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../services.js';
import { viewOf } from './standings.js';

/** A whole table goes to everyone, so the changes of this long go as one. */
const GATHERING_MS = 400;

/** Sends each tournament that changes to those who follow it. Other servers are told only which, and read it. */
export function publishTournaments(
  { io, tournaments, rooms, clock, isOneOfSeveral, track }: Services,
  gatheringMs = GATHERING_MS,
): void {
  const due = new Set<string>();
  async function publish(id: string): Promise<void> {
    if (due.has(id) || !rooms.hasAudience(id)) return;
    due.add(id);
    await sleep(gatheringMs);
    due.delete(id);
    rooms.tellAudience(id, 'tournament', viewOf(await tournaments.find(id), clock.roughly));
  }
  io.on('tournament-changed', (id: string) => track(publish(id)));
  tournaments.onChange((id) => {
    if (isOneOfSeveral) io.serverSideEmit('tournament-changed', id);
    void track(publish(id));
  });
}
