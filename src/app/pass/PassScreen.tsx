import { useState, type ReactElement } from 'react';
import { Redirect } from 'wouter';
import { t } from '../../languages/current.js';
import { WEAPONS_LESSON } from '../../ui/battle/weaponWords.js';
import { Confirm } from '../controls/Dialog.js';
import { Lesson } from '../games/battle/useLesson.js';
import type { TwoSidedGame } from '../games/game.js';
import { routeOf } from '../games/modes.js';
import { readGame, readSummary } from '../games/storage/games.js';
import { NoSuchGame } from '../shell/NoSuchGame.js';
import { browserState } from '../storage/browserState.js';
import { useStored } from '../storage/Collection.js';
import { ArrangeFleet } from './ArrangeFleet.js';
import { HandOver } from './HandOver.js';
import { beginArranging, fleetArranged, passPlace, passRules } from './openPass.js';
import { PassBattle } from './PassBattle.js';
import { PassForm } from './PassForm.js';

/** The names, and each one's fleet. It leads on to their battle, as it does to one that is under way. */
function Beginning(): ReactElement {
  // It follows other tabs, so that a fleet is covered here once its owner has pressed Ready there.
  const place = useStored(passPlace);
  const [isAsking, setAsking] = useState(false);
  const { names, arranging, id } = place;
  const leave = (): void => void passPlace({ arranging: null });

  if (arranging === null && id && readSummary(id)?.result === null)
    return <Redirect to={routeOf({ mode: 'pass', id })} replace />;
  if (arranging === null) return <PassForm names={names} onBegin={(typed) => beginArranging(typed, 0)} />;
  return (
    <>
      <HandOver
        key={JSON.stringify(place)}
        names={names}
        side={arranging}
        purpose="hide"
        // On a phone the two boards will leave no room for it.
        note={passRules().weapons && !browserState.knowsWeapons.get() && <Lesson>{t(WEAPONS_LESSON)}</Lesson>}
        onCancel={arranging === 0 ? leave : () => setAsking(true)}
      >
        <ArrangeFleet name={names[arranging]} side={arranging} onReady={() => fleetArranged(place)} />
      </HandOver>
      {isAsking && (
        <Confirm
          title={t('Give this game up?')}
          action={t('Give it up // the game')}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        >
          {t('The fleet that {name} has hidden will not be kept.', { name: names[0] })}
        </Confirm>
      )}
    </>
  );
}

/** Two people on one device: the battle in the address, or else the way to one. */
export default function PassScreen({ params: { id } }: { params: { id?: string } }): ReactElement {
  const [game] = useState(() => (id ? readGame(id) : undefined));
  if (!id) return <Beginning />;
  return game?.mode === 'pass' ? <PassBattle game={game as TwoSidedGame} /> : <NoSuchGame />;
}
