import { formatCoord } from 'battleships';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { MISTAKE_WORDS } from '../../model/mistakes.js';
import { plural } from '../../model/words.js';
import type { Coaching } from '../../services/worker/tasks.js';
import { Button, Caption, Card, HeadingRow, Note, Row, Stack } from '../../ui/controls.js';

const List = styled(Stack)`
  list-style: none;

  li {
    gap: 6px;
    padding-block: 10px;
    font-size: 15px;
  }

  [aria-current='true'] {
    border-color: var(--brass);
  }

  button {
    min-height: 34px;
    padding-inline: 10px;
    font-size: 14px;
  }
`;

const SHOTS_OFFERED = 4;

type LessonsProps = {
  review: Coaching;
  step: number;
  onStep(step: number): void;
  onTryAgain?(step: number): void;
};

/** The kinds of mistake in a game, costliest first, each with its advice. */
export function Lessons({ review, step, onStep, onTryAgain }: LessonsProps): ReactElement {
  return (
    <Stack $gap={6}>
      <Caption as="h2">What to work on</Caption>
      {review.lessons.length === 0 && <p>Nothing: no shot was a mistake of any kind that has a name.</p>}
      <List as="ol" $gap={6}>
        {review.lessons.map(({ kind, shots, cost, example }) => (
          <Card as="li" key={kind} aria-current={shots.includes(step)}>
            <HeadingRow>
              <h3>{MISTAKE_WORDS[kind].name}</h3>
              <Note>
                {plural(shots.length, 'shot')}, costing {cost < 0.05 ? 'under 0.1' : cost.toFixed(1)} hits
              </Note>
            </HeadingRow>
            <p>{MISTAKE_WORDS[kind].advice}</p>
            <Note>{example}</Note>
            <Row>
              {shots.slice(0, SHOTS_OFFERED).map((index) => (
                <Button
                  key={index}
                  aria-label={`See shot ${index + 1}, ${formatCoord(review.shots[index]!.at)}`}
                  onClick={() => onStep(index)}
                >
                  Shot {index + 1}
                </Button>
              ))}
              {onTryAgain && (
                <Button onClick={() => onTryAgain(shots.includes(step) ? step : shots[0]!)}>
                  Try again from here
                </Button>
              )}
            </Row>
          </Card>
        ))}
      </List>
    </Stack>
  );
}
