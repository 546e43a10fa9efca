import type { PlayerSnapshot } from 'battleships';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import type { OpponentId } from '../../ai/roster.js';
import { t } from '../../languages/current.js';
import { Button } from '../../ui/controls.js';
import { OPPONENTS } from '../games/characters/cast.js';
import { Ending } from '../games/ending/Ending.js';
import type { ComputerGame } from '../games/game.js';
import { nextOpponent, prepareBattleAfter } from './openBattle.js';

/** The ending of a battle against the computer. It leads to the next opponent, or to a rematch. */
export default function ComputerEnding({
  game,
  end,
}: {
  game: ComputerGame;
  end: PlayerSnapshot;
}): ReactElement {
  const [, navigate] = useLocation();
  function setUpAgainst(opponent: OpponentId): void {
    prepareBattleAfter(game, opponent);
    navigate('/battle', { replace: true });
  }
  const next = nextOpponent(game);
  return (
    <Ending
      game={game}
      end={end}
      next={
        <>
          {next && (
            <Button $primary onClick={() => setUpAgainst(next)}>
              {t('Next: {name}', { name: OPPONENTS[next].title })}
            </Button>
          )}
          <Button $primary={!next} onClick={() => setUpAgainst(game.opponent)}>
            {t('Rematch')}
          </Button>
        </>
      }
    />
  );
}
