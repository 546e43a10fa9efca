import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { decodeGame } from '../links/gameLinks.js';
import { Opened } from '../links/Opened.js';
import { DeadEnd } from '../shell/DeadEnd.js';
import { noteAccuracy } from '../storage/accuracy.js';
import { readGame, replay, type PlayedGame } from '../storage/games.js';
import { GameReview } from './GameReview.js';

function Finished({ game, id }: { game: PlayedGame; id?: string }): ReactElement {
  const { won, enemy, own } = useMemo(() => replay(game), [game]);
  const onAccuracy = useCallback((accuracy: number) => id && noteAccuracy(id, accuracy), [id]);
  if (won === null || enemy.kind !== 'owner') {
    return (
      <DeadEnd title="This game is not over">A review would give away its ships. Finish it first.</DeadEnd>
    );
  }
  return <GameReview game={game} end={{ won, enemy, own }} shared={!id} onAccuracy={onAccuracy} />;
}

/** The review of a game in the logbook, by its id, or of one in a replay link, by its code. */
export default function ReviewScreen({
  params: { id, code = '' },
}: {
  params: { id?: string; code?: string };
}): ReactElement {
  const [saved] = useState(() => (id ? readGame(id) : undefined));
  if (!id)
    return (
      <Opened code={code} decode={decodeGame}>
        {(game) => <Finished game={game} />}
      </Opened>
    );
  if (saved) return <Finished game={saved} id={id} />;
  return (
    <DeadEnd title="No such game">
      This browser’s logbook has no such game. To see it here, open its replay link.
    </DeadEnd>
  );
}
