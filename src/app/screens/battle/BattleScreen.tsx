import type { OwnerView } from 'battleships';
import { startTransition, use, useEffect, useState, type ReactElement } from 'react';
import type { OpponentId } from '../../model/cast.js';
import type { SavedBattle } from '../../model/game.js';
import { setUpAfresh, type NextBattle } from '../../play/nextBattle.js';
import { currentPlace } from '../../services/storage/currentBattle.js';
import { Setup } from './Setup.js';

let loading: Promise<typeof import('./fighting.js')> | undefined;

/** The same promise each time, as `use` needs. */
function fighting(): NonNullable<typeof loading> {
  return (loading ??= import('./fighting.js'));
}

/** The main screen: the battle in progress, or the setup of the next. */
export function BattleScreen(): ReactElement {
  const [chosen, choose] = useState<SavedBattle | NextBattle>();
  const [place] = useState(currentPlace);
  const loaded = place.id || (chosen && 'id' in chosen) ? use(fighting()) : undefined;
  const [atFirst] = useState(() => loaded?.currentBattle() ?? { first: place.first });
  const current = chosen ?? atFirst;
  // The battle is fetched while the fleet is arranged. Should that fail, Start tries again.
  useEffect(() => void fighting().catch(() => (loading = undefined)), []);

  async function start(fleet: OwnerView, opponent: OpponentId, next: NextBattle): Promise<void> {
    const game = (await fighting()).newBattle(fleet, opponent, next);
    startTransition(() => choose(game));
  }

  if (!('id' in current))
    return <Setup next={current} onStart={start} onReset={() => choose(setUpAfresh())} />;
  const { ComputerBattle } = loaded!;
  return <ComputerBattle key={current.id} game={current} onLeave={choose} />;
}
