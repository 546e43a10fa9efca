import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { badInput } from '../../../domain/internal.js';
import { Hunt } from '../../features/hunt/Hunt.js';
import { Opened } from '../../features/sharing/Opened.js';
import { rulesTitle } from '../../model/words.js';
import { idForLink, resumeOrBegin } from '../../play/openHunt.js';
import { decodeGame, encodeGame } from '../../services/links/gameLinks.js';

/** "Try again from here": the same fleet, from some earlier shot. */
export default function PracticeScreen({ params: { code } }: { params: { code: string } }): ReactElement {
  const review: unknown = history.state?.review;
  return (
    <Opened code={code} decode={decodePractice}>
      {(game) => (
        <Hunt
          game={game}
          title="Try again"
          caption={`${rulesTitle(game.rules)} · practice`}
          note={
            <>
              The same fleet, for another try. Nobody fires back, and the logbook does not count it.{' '}
              {typeof review === 'string' && <Link href={review}>Back to the review</Link>}
            </>
          }
        />
      )}
    </Opened>
  );
}

function decodePractice(code: string): ReturnType<typeof resumeOrBegin> {
  const game = decodeGame(code);
  return game.mode === 'practice'
    ? resumeOrBegin(idForLink('practice', encodeGame(game)), () => game)
    : badInput('This is not a link to a practice game.');
}
