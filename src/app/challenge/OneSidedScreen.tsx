import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '../../languages/current.js';
import { rulesTitle } from '../../ui/titles.js';
import { today } from '../../ui/today.js';
import { Daily } from '../daily/Daily.js';
import { dailyGame, fleetTries } from '../daily/dailyFleet.js';
import { OneSided } from '../games/battle/OneSided.js';
import { describeRival, senderName } from '../games/describeGame.js';
import { isOneSided, type SavedGame } from '../games/game.js';
import { Opened } from '../games/links/Opened.js';
import { readGame } from '../games/storage/games.js';
import { dateToPlay, mayOpen } from '../games/streak.js';
import { DeadEnd } from '../shell/DeadEnd.js';
import { NoSuchGame } from '../shell/NoSuchGame.js';
import { challengeFrom, practiceFrom } from './linkedGames.js';

function Challenge({ game }: { game: SavedGame }): ReactElement {
  const from = game.sender
    ? t('from {name} // who sent a fleet', { name: senderName(game.sender) })
    : t('from a friend');
  const caption = `${rulesTitle(game.record.rules)} · ${from}`;
  const note = game.result ? t('You have sunk this fleet already.') : describeRival(game, true);
  return (
    <OneSided
      game={game}
      title={t('Sink my fleet')}
      caption={caption}
      note={
        note ??
        t(
          'The fewer shots the better, and par is the Admiral’s average. Afterwards you can send a fleet back.',
        )
      }
    />
  );
}

function Practice({ game }: { game: SavedGame }): ReactElement {
  const { review, place }: { review?: unknown; place?: object } = history.state ?? {};
  const note = (
    <>
      {t('The same fleet, for another try. Nobody fires back, and the logbook does not count it.')}{' '}
      {typeof review === 'string' && (
        <Link href={review} state={place}>
          {t('Back to the review')}
        </Link>
      )}
    </>
  );
  return (
    <OneSided
      game={game}
      title={t('Try again')}
      caption={`${rulesTitle(game.record.rules)} · ${t('practice // noun')}`}
      note={note}
    />
  );
}

function show(game: SavedGame): ReactElement {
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
