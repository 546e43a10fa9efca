import { formatCoord } from 'battleships';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SpokenAnswer } from '../../ai/adviser/answers.js';
import { shipName, t } from '../../languages/current.js';
import { Alarm, Button, Caption, Stack } from '../../ui/controls.js';

const List = styled.ol`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  list-style: none;

  button {
    padding: 0 10px;
    border-color: var(--rule);
    font-weight: 400;
  }
`;

/** An answer in words: "C7 sunk Cruiser". */
export function describeAnswer({ at, result, ship }: SpokenAnswer): string {
  const square = formatCoord(at);
  if (result === 'miss') return t('{square} miss // a shot and its answer', { square });
  if (!ship)
    return result === 'hit'
      ? t('{square} hit // a shot and its answer', { square })
      : t('{square} sunk // a shot and its answer', { square });
  const values = { square, ship: shipName(ship) };
  return result === 'hit'
    ? t('{square} hit {ship} // a shot and its answer', values)
    : t('{square} sunk {ship} // a shot and its answer', values);
}

/** What correcting an answer is called: "Correct C7 sunk Cruiser". */
export function correctionTitle(answer: SpokenAnswer): string {
  return t('Correct {answer} // verb, as in: Correct C7 miss', { answer: describeAnswer(answer) });
}

/** The answers so far, latest first. Each is a button that corrects it. */
export function Entries({
  answers,
  onCorrect,
}: {
  answers: readonly SpokenAnswer[];
  onCorrect(index: number): void;
}): ReactNode {
  if (answers.length === 0) return null;
  return (
    <Stack $gap={6}>
      <Caption as="h2">{t('Your shots: choose one to correct it')}</Caption>
      <List>
        {answers
          .map((answer, i) => (
            <li key={i}>
              <Button
                aria-label={correctionTitle(answer)}
                aria-haspopup="dialog"
                onClick={() => onCorrect(i)}
              >
                {answer.result === 'miss' ? describeAnswer(answer) : <Alarm>{describeAnswer(answer)}</Alarm>}
              </Button>
            </li>
          ))
          .reverse()}
      </List>
    </Stack>
  );
}
