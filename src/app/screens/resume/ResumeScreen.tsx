import { useState, type ReactElement } from 'react';
import { Daily } from '../../features/hunt/Daily.js';
import { Hunt } from '../../features/hunt/Hunt.js';
import { describeGame } from '../../model/describeGame.js';
import { isHunt } from '../../model/game.js';
import { readGame } from '../../services/storage/games.js';
import { DeadEnd } from '../../shell/DeadEnd.js';

/** Carries on with a one-sided game from the logbook. */
export default function ResumeScreen({ params: { id } }: { params: { id: string } }): ReactElement {
  const [game] = useState(() => readGame(id));
  if (!game || !isHunt(game))
    return <DeadEnd title="No such game">This browser has no such game to carry on with.</DeadEnd>;
  if (game.mode === 'daily') return <Daily game={game} />;
  return (
    <Hunt
      game={game}
      title="Sink the fleet"
      caption={describeGame(game)}
      note="The fewer shots the better. Par is the Admiral’s average."
    />
  );
}
