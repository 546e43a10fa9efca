import type { OwnerView, Rules } from 'battleships';
import type { LayoutRating } from 'battleships/ai';
import { useCallback, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { Caption, Card, Note } from '../../ui/controls.js';
import { Progress } from '../controls/Progress.js';
import type { Ask } from '../worker/ask.js';
import { useAnswer } from '../worker/useAnswer.js';

/** A layout is called better or worse than average only when the games played can tell. */
function describeRating({ captain, admiral }: LayoutRating): string {
  const lead = (captain.shots - captain.usual + admiral.shots - admiral.usual) / 2;
  if (Math.abs(lead) <= Math.max(1, Math.hypot(captain.standardError, admiral.standardError)))
    return t('An average layout');
  return lead > 0 ? t('A layout that hides well') : t('A layout that is easy to find');
}

function describeScores({ captain, admiral }: LayoutRating, { weapons }: Rules): string {
  const scores = {
    captain: Math.round(captain.shots),
    captainUsual: Math.round(captain.usual),
    admiral: Math.round(admiral.shots),
    admiralUsual: Math.round(admiral.usual),
  };
  return weapons
    ? t(
        'On average the Captain sinks it in {captain, plural, one {# turn} other {# turns}} ({captainUsual} for a random layout), and the Admiral in {admiral, plural, one {# turn} other {# turns}} ({admiralUsual} for a random layout).',
        scores,
      )
    : t(
        'On average the Captain sinks it in {captain, plural, one {# shot} other {# shots}} ({captainUsual} for a random layout), and the Admiral in {admiral, plural, one {# shot} other {# shots}} ({admiralUsual} for a random layout).',
        scores,
      );
}

/** How long the player's own layout lasts against the Captain and the Admiral. */
export function LayoutVerdict({ own, shared }: { own: OwnerView; shared?: boolean }): ReactElement {
  const { value, problem, progress } = useAnswer(
    useCallback((ask: Ask) => ask('rateLayout', own.rules, own.ships), [own]),
  );
  return (
    <Card $gap={4}>
      <Caption>{shared ? t('The player’s own fleet') : t('Your own fleet')}</Caption>
      {value ? (
        <>
          <h2>{describeRating(value)}</h2>
          <p>{describeScores(value, own.rules)}</p>
          <Note>{t('That is before the Admiral learns it. A layout used again falls far sooner.')}</Note>
        </>
      ) : (
        <Note>{problem ?? t('Sending the Captain and the Admiral against it…')}</Note>
      )}
      {!value && !problem && <Progress label={t('Rating the layout')} share={progress} />}
    </Card>
  );
}
