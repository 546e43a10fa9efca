import type { OwnerView } from 'battleships';
import type { LayoutRating } from 'battleships/ai';
import { useCallback, type ReactElement } from 'react';
import { plural } from '../../model/words.js';
import type { Ask } from '../../services/worker/ask.js';
import { useAnswer } from '../../services/worker/useAnswer.js';
import { Caption, Card, Note } from '../../ui/controls.js';
import { Progress } from '../../ui/Progress.js';

/** A layout is called better or worse than average only when the games played can tell. */
function describeRating({ captain, admiral }: LayoutRating): string {
  const lead = (captain.shots - captain.usual + admiral.shots - admiral.usual) / 2;
  if (Math.abs(lead) <= Math.max(1, Math.hypot(captain.standardError, admiral.standardError)))
    return 'An average layout';
  return lead > 0 ? 'A layout that hides well' : 'A layout that is easy to find';
}

/** How long the player's own layout lasts against the Captain and the Admiral. */
export function LayoutVerdict({ own, shared }: { own: OwnerView; shared?: boolean }): ReactElement {
  const { value, problem, progress } = useAnswer(
    useCallback((ask: Ask) => ask('rateLayout', own.rules, own.ships), [own]),
  );
  const needs = (who: keyof LayoutRating): string =>
    `${plural(Math.round(value![who].shots), 'shot')} (${Math.round(value![who].usual)} for a random layout)`;
  return (
    <Card $gap={4}>
      <Caption>{shared ? 'The player’s' : 'Your'} own fleet</Caption>
      {value ? (
        <>
          <h2>{describeRating(value)}</h2>
          <p>
            On average the Captain sinks it in {needs('captain')}, and the Admiral in {needs('admiral')}.
          </p>
          <Note>That is before the Admiral learns it. A layout used again falls far sooner.</Note>
        </>
      ) : (
        <Note>{problem ?? 'Sending the Captain and the Admiral against it…'}</Note>
      )}
      {!value && !problem && <Progress label="Rating the layout" share={progress} />}
    </Card>
  );
}
