import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Hunt } from '../../features/hunt/Hunt.js';
import { Opened } from '../../features/sharing/Opened.js';
import { rulesTitle } from '../../model/words.js';
import { practiceFrom } from '../../play/openHunt.js';

/** "Try again from here": the same fleet, from some earlier shot. */
export default function PracticeScreen({ params: { code } }: { params: { code: string } }): ReactElement {
  const { review, step }: { review?: unknown; step?: number } = history.state ?? {};
  return (
    <Opened code={code} decode={practiceFrom}>
      {(game) => (
        <Hunt
          game={game}
          title="Try again"
          caption={`${rulesTitle(game.record.rules)} · practice`}
          note={
            <>
              The same fleet, for another try. Nobody fires back, and the logbook does not count it.{' '}
              {typeof review === 'string' && (
                <Link href={review} state={{ step }}>
                  Back to the review
                </Link>
              )}
            </>
          }
        />
      )}
    </Opened>
  );
}
