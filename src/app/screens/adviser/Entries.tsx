import { formatCoord } from 'battleships';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SpokenAnswer } from '../../../domain/internal.js';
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
  return [formatCoord(at), result, ship?.name].filter(Boolean).join(' ');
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
      <Caption as="h2">Your shots: choose one to correct it</Caption>
      <List>
        {answers
          .map((answer, i) => (
            <li key={i}>
              <Button
                aria-label={`Correct ${describeAnswer(answer)}`}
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
