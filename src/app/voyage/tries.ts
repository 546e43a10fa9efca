import type { OwnerView } from 'battleships';
import { shuffledBoard } from '../../domain/records/fleets.js';
import { newBattle } from '../computer/openBattle.js';
import { begun, type SavedGame } from '../games/game.js';
import { routeOf } from '../games/modes.js';
import {
  allSummaries,
  keepGame,
  newGameId,
  noteReview,
  readGame,
  readSummary,
} from '../games/storage/games.js';
import type { GameSummary } from '../games/summary.js';
import type { Ask } from '../worker/ask.js';
import type { BattleMission, Mission } from './mission.js';
import { missionWith } from './missions.js';
import { newSearch } from './newSearch.js';
import { raiseStanding, standingOf } from './progress.js';
import { awardForGame } from './stars.js';

function begin(game: SavedGame): string {
  keepGame(game);
  return routeOf(game);
}

/** Begins a mission's battle with this fleet, and gives its route. */
export async function beginMissionBattle(mission: BattleMission, fleet: OwnerView): Promise<string> {
  return begin({ ...(await newBattle(fleet, mission.speaker, 'me')), mission: mission.id });
}

/** The route of the try at a mission that is under way, or else of a new one. */
export async function setSail(mission: Mission): Promise<string> {
  const { id, kind } = mission;
  if (kind === 'puzzle') return `/voyage/${id}/${standingOf(mission).solves + 1}`;
  const underWay = allSummaries().findLast((game) => game.mission === id && !game.result);
  if (underWay) return routeOf(underWay);
  if (kind === 'search')
    return begin({ ...begun(newGameId(), 'search'), mission: id, ...newSearch(mission) });
  if (!mission.isPlaced) return `/voyage/${id}/fleet`;
  return beginMissionBattle(mission, shuffledBoard(mission.rules).ownerView());
}

function credit(game?: GameSummary): void {
  const mission = missionWith(game?.mission);
  if (game && mission && mission.kind !== 'puzzle') raiseStanding(mission, awardForGame(mission, game));
}

/** Awards what each finished try has earned. It reviews any that was left before its review was done. */
export async function creditTries(ask: Ask): Promise<void> {
  const finished = allSummaries().filter(({ mission, result }) => mission && result?.shots);
  finished.forEach(credit);
  for (const { id } of finished.filter(({ result }) => result!.accuracy === undefined).reverse()) {
    const game = readGame(id);
    if (game) noteReview(id, await ask('grade', game, 'me'));
    credit(readSummary(id));
  }
}
