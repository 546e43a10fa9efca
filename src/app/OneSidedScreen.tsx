import { useState, type ReactElement } from 'react';
import { Redirect } from 'wouter';
import { t } from '../languages/current.js';
import { today } from '../ui/today.js';
import { Challenge } from './challenge/Challenge.js';
import { challengeFrom, practiceFrom } from './challenge/linkedGames.js';
import { Practice } from './challenge/Practice.js';
import { Daily } from './daily/Daily.js';
import { dailyGame, fleetTries } from './daily/dailyFleet.js';
import { isOneSided, type SavedGame } from './games/game.js';
import { Opened } from './games/links/Opened.js';
import { routeOf } from './games/modes.js';
import { readGame } from './games/storage/games.js';
import { dateToPlay, mayOpen } from './games/streak.js';
import { DeadEnd } from './shell/DeadEnd.js';
import { NoSuchGame } from './shell/NoSuchGame.js';

function show(game: SavedGame): ReactElement {
  if (game.mission) return <Redirect to={routeOf(game)} replace />;
  const Screen = game.mode === 'daily' ? Daily : game.mode === 'challenge' ? Challenge : Practice;
  return <Screen game={game} />;
}

function dailyOn(given?: string): SavedGame | undefined {
  const [tries, now] = [fleetTries(), today()];
  const date = given ?? dateToPlay(tries, now);
  return mayOpen(tries, date, now) ? dailyGame(date) : undefined;
}

type Params = { id?: string; challenge?: string; practice?: string; date?: string };

/** A one-sided game: by its id, by the code of its link, or else the fleet of a date or of the day. */
export default function OneSidedScreen({ params }: { params: Params }): ReactElement {
  const { id, challenge, date } = params;
  const code = challenge ?? params.practice;
  const [game] = useState(() => (code ? undefined : id ? readGame(id) : dailyOn(date)));
  if (code)
    return (
      <Opened code={code} decode={challenge ? challengeFrom : practiceFrom}>
        {show}
      </Opened>
    );
  if (game && isOneSided(game)) return show(game);
  return id ? (
    <NoSuchGame />
  ) : (
    <DeadEnd title={t('No such fleet')}>{t('That is not a date, or its day has yet to come.')}</DeadEnd>
  );
}
