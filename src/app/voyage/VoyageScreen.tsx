import { useState, type ReactElement } from 'react';
import { Redirect } from 'wouter';
import { t } from '../../languages/current.js';
import { readGame } from '../games/storage/games.js';
import { DeadEnd } from '../shell/DeadEnd.js';
import { NoSuchGame } from '../shell/NoSuchGame.js';
import { isOpen } from './course.js';
import { MissionFleet } from './MissionFleet.js';
import { MissionGame } from './MissionGame.js';
import { MissionPuzzle } from './MissionPuzzle.js';
import { missionWith } from './missions.js';
import { Overview } from './Overview.js';
import { standingOf } from './progress.js';

/** `attempt` is a game's id, a puzzle's number, or "fleet" before a battle. */
type Params = { id?: string; attempt?: string };

/** The map, a mission's card, or a try at a mission. */
export default function VoyageScreen({ params: { id, attempt } }: { params: Params }): ReactElement {
  const mission = missionWith(id);
  const [game] = useState(() => (attempt ? readGame(attempt) : undefined));
  if (id && !mission)
    return <DeadEnd title={t('Uncharted waters')}>{t('There is no screen at this address.')}</DeadEnd>;
  if (!mission || !attempt) return <Overview chosen={mission} />;
  if (mission.kind !== 'puzzle' && game && game.mission === id)
    return <MissionGame mission={mission} game={game} />;
  const card = <Redirect to={`/voyage/${id}`} replace />;
  if (!isOpen(mission)) return card;
  if (mission.kind === 'battle' && attempt === 'fleet') return <MissionFleet mission={mission} />;
  if (mission.kind !== 'puzzle') return <NoSuchGame />;
  const number = Number(attempt);
  const isTry = Number.isInteger(number) && number >= 1 && number <= standingOf(mission).solves + 1;
  return isTry ? <MissionPuzzle mission={mission} number={number} /> : card;
}
