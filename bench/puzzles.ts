import { readFileSync } from 'node:fs';
import { quantile } from '../src/ai/arena/statistics.js';
import { parseBoard } from '../src/puzzle/formats/csplib.js';
import { generatePuzzle, gradePuzzle, parsePuzzles, solvePuzzle } from '../src/puzzle/index.js';
import { GRADES } from '../src/puzzle/puzzle.js';
import { pictureOf, solves } from '../src/puzzle/testing.js';
import { linesOf } from '../src/text/text.js';
import { ms, repeat, report, time } from './measure.js';

export function generator(): void {
  for (const [side, count] of [
    [10, 200],
    [16, 30],
  ]) {
    for (const grade of GRADES) {
      const times = repeat(count, (seed) =>
        time(() => generatePuzzle({ rows: side, cols: side, grade, seed })),
      );
      report(
        `${side}×${side} ${grade}, ${count} puzzles: median, slowest`,
        `${ms(quantile(times, 0.5))}, ${ms(Math.max(...times))}`,
      );
    }
  }
}

export function solver({ csplib }: { csplib?: string }): void {
  if (!csplib) return report('Skipped: give the boards of CSPLib problem 014 as --csplib <file>', '');
  const text = readFileSync(csplib, 'utf8');
  const counts = [...text.matchAll(/^Solutions: (\d+)/gm)].map((match) => Number(match[1]));
  const boards = text
    .split(/^(?=START-NEW-BOARD)/m)
    .slice(1)
    .map((board) => parseBoard(linesOf(board)));
  function tally(
    what: string,
    passes: (board: (typeof boards)[number], i: number) => unknown,
    mustAll = true,
  ): void {
    let passed = 0;
    const taken = time(() => (passed = boards.filter(passes).length));
    report(what, `${passed} of ${boards.length}, in ${ms(taken)}`);
    if (mustAll && passed < boards.length) process.exitCode = 1;
  }
  tally('Published solution found, and proved unique', ({ puzzle, solution }) => {
    const { solutions, gaveUp } = solvePuzzle(puzzle);
    return (
      !gaveUp && solutions.length === 1 && pictureOf(solutions[0], puzzle) === pictureOf(solution, puzzle)
    );
  });
  tally('Published count reproduced without the hints', ({ puzzle }, i) => {
    const { solutions, gaveUp } = solvePuzzle({ ...puzzle, givens: [] }, { maxSolutions: Infinity });
    return !gaveUp && solutions.length === counts[i];
  });
  tally('Finished by deduction alone', ({ puzzle }) => gradePuzzle(puzzle), false);
}

export function dense({ dense: path }: { dense?: string }): void {
  if (!path) return report('Skipped: give a file of dense puzzles as --dense <file>', '');
  const results = parsePuzzles(readFileSync(path, 'utf8')).puzzles.map((puzzle) => {
    const before = process.cpuUsage();
    const { solutions, gaveUp } = solvePuzzle(puzzle);
    const taken = process.cpuUsage(before).user / 1000;
    return {
      taken,
      gaveUp,
      found: solutions.length,
      isRight: solutions.every((each) => solves(each, puzzle)),
    };
  });
  const count = (passes: (result: (typeof results)[number]) => boolean): number =>
    results.filter(passes).length;
  const times = results.map(({ taken }) => taken);
  report('Given up', `${count(({ gaveUp }) => gaveUp)} of ${results.length}`);
  report(
    'Proved to have no solution, one, several',
    [0, 1, 2].map((n) => count(({ gaveUp, found }) => !gaveUp && found === n)).join(', '),
  );
  report('Solutions that break a rule', String(count(({ isRight }) => !isRight)));
  report(
    'Processor time: all, median, slowest',
    [times.reduce((a, b) => a + b), quantile(times, 0.5), Math.max(...times)].map(ms).join(', '),
  );
  if (results.some(({ isRight }) => !isRight)) process.exitCode = 1;
}
