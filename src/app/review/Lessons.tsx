import { formatCoord } from 'battleships';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Button, Caption, Card, HeadingRow, Note, Row, Stack } from '../../ui/controls.js';
import { MISTAKE_WORDS } from '../games/mistakes.js';
import type { Coaching } from '../games/reviewGame.js';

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

function describeCost(count: number, cost: number, hasWeapons: boolean): string {
  return hasWeapons
    ? t(
        '{count, plural, one {# move} other {# moves}}, costing {cost, number, ::.0} hits // the cost always has one decimal',
        { count, cost },
      )
    : t(
        '{count, plural, one {# shot} other {# shots}}, costing {cost, number, ::.0} hits // the cost always has one decimal',
        { count, cost },
      );
}

type LessonsProps = {
  review: Coaching;
  /** With weapons, the game is counted in moves. */
  hasWeapons: boolean;
  step: number;
  onStep(step: number): void;
  onTryAgain?(step: number): void;
};

/** The kinds of mistake in a game, costliest first, each with its advice. */
export function Lessons({ review, hasWeapons, step, onStep, onTryAgain }: LessonsProps): ReactElement {
  return (
    <Stack $gap={6}>
      <Caption as="h2">{t('What to work on')}</Caption>
      {review.lessons.length === 0 && (
        <p>{t('Well played: no kind of mistake cost as much as half a hit.')}</p>
      )}
      <List as="ol" $gap={6}>
        {review.lessons.map(({ kind, shots, cost, example }) => (
          <Card as="li" key={kind} aria-current={shots.includes(step)}>
            <HeadingRow>
              <h3>{t(MISTAKE_WORDS[kind].name)}</h3>
              <Note>{describeCost(shots.length, cost, hasWeapons)}</Note>
            </HeadingRow>
            <p>{t(MISTAKE_WORDS[kind].advice)}</p>
            <Note>{t(example)}</Note>
            <Row>
              {shots.slice(0, SHOTS_OFFERED).map((index) => {
                const place = { number: index + 1, square: formatCoord(review.moves[index]!.move) };
                return (
                  <Button
                    key={index}
                    aria-label={
                      hasWeapons
                        ? t('See move {number}, {square}', place)
                        : t('See shot {number}, {square}', place)
                    }
                    onClick={() => onStep(index)}
                  >
                    {hasWeapons ? t('Move {number}', place) : t('Shot {number}', place)}
                  </Button>
                );
              })}
              {onTryAgain && (
                <Button onClick={() => onTryAgain(shots.includes(step) ? step : shots[0]!)}>
                  {t('Try again from here')}
                </Button>
              )}
            </Row>
          </Card>
        ))}
      </List>
    </Stack>
  );
}
