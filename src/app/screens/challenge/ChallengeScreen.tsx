import { useState, type ReactElement } from 'react';
import { Hunt } from '../../features/hunt/Hunt.js';
import { Opened } from '../../features/sharing/Opened.js';
import { plural, rulesTitle } from '../../model/words.js';
import { challengeFrom } from '../../play/openHunt.js';
import { readGame } from '../../services/storage/games.js';
import { MakeChallenge } from './MakeChallenge.js';

/** "Sink my fleet": with no code it makes a link, and with one it plays the fleet in it. */
export default function ChallengeScreen({
  params: { code, id },
}: {
  params: { code?: string; id?: string };
}): ReactElement {
  const [answered] = useState(() => (id ? readGame(id) : undefined));
  if (!code) return <MakeChallenge answers={answered?.mode === 'challenge' ? answered : undefined} />;
  return (
    <Opened code={code} decode={challengeFrom}>
      {(game) => (
        <Hunt
          game={game}
          title="Sink my fleet"
          caption={`${rulesTitle(game.record.rules)} · from ${game.sender?.name ?? 'a friend'}`}
          note={
            game.sender?.shots
              ? `${game.sender.name} sank your fleet in ${plural(game.sender.shots, 'shot')}.`
              : 'The fewer shots the better, and par is the Admiral’s average. Afterwards you can send a fleet back.'
          }
        />
      )}
    </Opened>
  );
}
