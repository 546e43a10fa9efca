import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Opened } from '../../features/sharing/Opened.js';
import { today } from '../../model/calendar.js';
import { describeRival } from '../../model/describeGame.js';
import { isOneSided, type SavedGame } from '../../model/game.js';
import { dateToPlay, mayOpen } from '../../model/streak.js';
import { rulesTitle } from '../../model/words.js';
import { dailyGame, fleetTries } from '../../play/dailyFleet.js';
import { challengeFrom, practiceFrom } from '../../play/linkedGames.js';
import { readGame } from '../../services/storage/games.js';
import { DeadEnd, NoSuchGame } from '../../shell/DeadEnd.js';
import { Daily } from './Daily.js';
import { OneSided } from './OneSided.js';

const NO_RIVAL =
  'The fewer shots the better, and par is the Admiral’s average. Afterwards you can send a fleet back.';

function Challenge({ game }: { game: SavedGame }): ReactElement {
  const caption = `${rulesTitle(game.record.rules)} · from ${game.sender?.name ?? 'a friend'}`;
  const note = game.result ? 'You have sunk this fleet already.' : describeRival(game, 'sank your fleet in');
  return <OneSided game={game} title="Sink my fleet" caption={caption} note={note ?? NO_RIVAL} />;
}

function Practice({ game }: { game: SavedGame }): ReactElement {
  const { review, place }: { review?: unknown; place?: object } = history.state ?? {};
  const note = (
    <>
      The same fleet, for another try. Nobody fires back, and the logbook does not count it.{' '}
      {typeof review === 'string' && (
        <Link href={review} state={place}>
          Back to the review
        </Link>
      )}
    </>
  );
  return (
    <OneSided
      game={game}
      title="Try again"
      caption={`${rulesTitle(game.record.rules)} · practice`}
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
  return mayOpen(tries, date, now) ? dailyGame(date, now) : undefined;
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
    <DeadEnd title="No such fleet">That is not a date, or its day has yet to come.</DeadEnd>
  );
}
