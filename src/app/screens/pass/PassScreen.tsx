import { useMemo, useState, type ReactElement } from 'react';
import { beginArranging, beginRematch, fleetArranged } from '../../play/openPass.js';
import { readGame } from '../../services/storage/games.js';
import { changePassPlace, readPassPlace } from '../../services/storage/passPlace.js';
import { ArrangeFleet } from './ArrangeFleet.js';
import { HandOver } from './HandOver.js';
import { PassBattle } from './PassBattle.js';
import { PassForm } from './PassForm.js';

/** Two people on one device: their names, each one's fleet, and the battle. */
export default function PassScreen(): ReactElement {
  const [place, setPlace] = useState(readPassPlace);
  const game = useMemo(() => (place.id ? readGame(place.id) : undefined), [place]);
  const leave = (): void => setPlace(changePassPlace({ id: null, arranging: null }));

  if (game?.mode === 'pass')
    return (
      <PassBattle key={game.id} game={game} onRematch={() => setPlace(beginRematch(game))} onLeave={leave} />
    );
  if (place.arranging === null)
    return <PassForm names={place.names} onBegin={(names) => setPlace(beginArranging(names, 0))} />;
  const name = place.names[place.arranging];
  return (
    <HandOver
      key={place.arranging}
      names={place.names}
      side={place.arranging}
      purpose="to hide a fleet"
      onCancel={leave}
    >
      <ArrangeFleet name={name} side={place.arranging} onReady={() => setPlace(fleetArranged(place))} />
    </HandOver>
  );
}
