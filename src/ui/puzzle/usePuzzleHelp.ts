import { formatCoord } from '../../domain/grid/coords.js';
import { list, phrase } from '../../domain/support/phrase.js';
import type { Check, Hint } from '../../puzzle/advice.js';
import type { Mark } from '../../puzzle/pieces.js';
import type { PuzzleAttempt } from '../../puzzle/PuzzleAttempt.js';
import { usePromise, type Asker } from '../usePromise.js';
import { useEffect, useState } from 'react';

/** The solver's answer to Hint or Check, and the ways to ask for one. */
export type PuzzleHelp = {
  hint?: Hint;
  problem?: string;
  /** Whether something has been asked about the marks as they now are. */
  isAsking: boolean;
  isThinking: boolean;
  request(kind: 'hint' | 'check'): void;
};

type Ask<T> = (marks: readonly Mark[], asker: Asker) => Promise<T>;

/** A puzzle's solver, wherever it runs. */
export type Solver = { hint: Ask<Hint>; check: Ask<Check> };

type Asked = { of: readonly Mark[]; kind: keyof Solver; question(asker: Asker): Promise<Hint> };

function asHint({ solvable, wrong }: Check): Hint {
  const sentences = {
    yes:
      wrong.length > 0
        ? phrase('{count, plural, one {# wrong mark} other {# wrong marks}}: {squares}.', {
            count: wrong.length,
            squares: list('commas', wrong.map(formatCoord)),
          })
        : phrase('No mistakes so far.'),
    no: phrase('This puzzle has no solution.'),
    unknown: phrase('The solver gave up before it could tell.'),
  };
  return {
    title: phrase('Check // look for wrong marks'),
    ...sentences[solvable],
    wrong,
    ships: [],
    water: [],
    basis: [],
  };
}

/** An answer is for the marks that it was asked about, and goes as soon as they change. Each one is counted. */
export function usePuzzleHelp(attempt: PuzzleAttempt, marks: readonly Mark[], solver: Solver): PuzzleHelp {
  const [asked, setAsked] = useState<Asked>();
  const isAsking = asked?.of === marks;
  const { value: hint, problem } = usePromise(isAsking ? asked.question : null);
  const isThinking = isAsking && !hint && !problem;
  // Check counts too: it runs the solver on the player's behalf.
  useEffect(() => hint && attempt.countHint(), [hint, attempt]);

  function request(kind: 'hint' | 'check'): void {
    if (isThinking && asked.kind === kind) return;
    const question = async (asker: Asker): Promise<Hint> =>
      kind === 'hint' ? solver.hint(marks, asker) : asHint(await solver.check(marks, asker));
    setAsked({ of: marks, kind, question });
  }

  return { hint, problem, isAsking, isThinking, request };
}
