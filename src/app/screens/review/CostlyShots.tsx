import { formatCoord } from 'battleships';
import type { Review } from 'battleships/ai';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Button, Caption, Card, Row, Stack } from '../../ui/controls.js';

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
    font-size: 14px;
  }
`;

type CostlyShotsProps = {
  review: Review;
  step: number;
  onStep(step: number): void;
  onTryAgain?(step: number): void;
};

/** The shots that gave up the most, each with its reason. */
export function CostlyShots({ review, step, onStep, onTryAgain }: CostlyShotsProps): ReactElement {
  return (
    <Stack $gap={6}>
      <Caption as="h2">The costliest shots</Caption>
      {review.costliest.length === 0 && <p>None: no shot gave up anything worth a mention.</p>}
      <List as="ol" $gap={6}>
        {review.costliest.map(({ index, sentence }) => (
          <Card as="li" key={index} aria-current={index === step}>
            <p>{sentence}</p>
            <Row>
              <Button onClick={() => onStep(index)}>
                See shot {index + 1}, {formatCoord(review.shots[index]!.at)}
              </Button>
              {onTryAgain && <Button onClick={() => onTryAgain(index)}>Try again from here</Button>}
            </Row>
          </Card>
        ))}
      </List>
    </Stack>
  );
}
