import type { OpponentView, OwnerView, Rules, Shot } from 'battleships';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { list } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import { Caption, Card, Note } from '../../ui/controls.js';
import { scoredSteps } from '../games/ending/scoredSteps.js';
import { sayScore } from '../games/scoreWords.js';

const Plot = styled.svg`
  width: 100%;
  height: 96px;
  overflow: visible;
  fill: none;

  path {
    vector-effect: non-scaling-stroke;
  }
`;

const hitsIn = (shots: readonly Shot[]): number => shots.filter(({ result }) => result !== 'miss').length;

function captionOf({ weapons }: Rules, isRace: boolean): string {
  if (weapons) return isRace ? t('The race: hits by turn') : t('Hits by turn');
  return isRace ? t('The race: hits by shot') : t('Hits by shot');
}

type RaceChartProps = {
  /** The board that each side fired at, and what each side is called. */
  targets: readonly (OpponentView | OwnerView)[];
  names: readonly string[];
};

/** Each side's hits, shot by shot or turn by turn. The first is solid, and the second dashed. */
export function RaceChart({ targets, names }: RaceChartProps): ReactElement {
  const { rules } = targets[0]!;
  const sides = targets.map((board, i) => ({ name: names[i]!, steps: scoredSteps(board) }));
  const goal = rules.fleet.reduce((sum, { length }) => sum + length, 0);
  const width = Math.max(1, ...sides.map(({ steps }) => steps.length));
  const summaries = sides.map(({ name, steps }) =>
    sayScore('race', rules, { side: name, hits: hitsIn(steps.flat()), count: steps.length }),
  );
  const summary = t(list('semicolons', summaries));
  return (
    <Card>
      <Caption>{captionOf(rules, sides.length > 1)}</Caption>
      <Plot role="img" aria-label={summary} viewBox={`0 0 ${width} ${goal}`} preserveAspectRatio="none">
        <path d={`M0 0h${width}M0 ${goal}h${width}`} style={{ stroke: 'var(--rule)' }} />
        {sides.map(({ steps }, i) => (
          <path
            key={i}
            d={`M0 ${goal}${steps.map((shots) => `h1v${-hitsIn(shots)}`).join('')}`}
            strokeWidth={2}
            strokeDasharray={i > 0 ? '3 3' : undefined}
            style={{ stroke: i > 0 ? 'var(--soft)' : 'var(--brass)' }}
          />
        ))}
      </Plot>
      {sides[1] && (
        <Note style={{ fontSize: 13 }}>
          <span style={{ color: 'var(--brass)' }}>
            {t('{side}, solid. // the key to a line of a chart', { side: sides[0]!.name })}
          </span>{' '}
          {t('{side}, dashed. // the key to a line of a chart', { side: sides[1].name })}
        </Note>
      )}
    </Card>
  );
}
