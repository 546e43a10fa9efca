import { act, render, renderHook } from '@testing-library/react';
import { defineRules } from 'battleships';
import { across, boardWith } from '../../../domain/support/testing.js';
import { DamageReport } from './DamageReport.js';
import { sinkingWords } from './momentWords.js';
import { useMoment } from './useMoment.js';

const rules = defineRules({ rows: 6, cols: 6, fleet: [2, 2, 2] });
const fleet = [across('a1', 2), across('a3', 2), across('a5', 2)];
const after = (shots) => boardWith(rules, fleet, shots).ownerView();

function watch(shots, kind = 'sunk') {
  const { result, rerender } = renderHook((view) => useMoment(view, kind), { initialProps: after(shots) });
  return { result, show: (shots) => rerender(after(shots)) };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a sinking that was there when the board appeared has no moment', () => {
  const { result, show } = watch('a1 b1');
  expect(result.current).toBeUndefined();
  show('a1 b1 f6 a3');
  expect(result.current).toBeUndefined();
});

test('a moment outlasts the next shot, and once over does not return', () => {
  const { result, show } = watch('a1');
  show('a1 b1');
  act(() => jest.advanceTimersByTime(1000));
  show('a1 b1 f6');
  expect(result.current).toMatchObject({ afloat: 2 });
  act(() => jest.advanceTimersByTime(300));
  show('a1 b1 f6 f5');
  expect(result.current).toBeUndefined();
});

test.each([
  ['a1 b1', false, ['Sank the Destroyer', undefined]],
  ['a1 b1 a3 b3', true, ['Your Destroyer is lost', 'One ship left']],
  ['a1 b1 a3 b3 a5 b5', false, ['The last ship is sunk']],
  ['a1 b1 a3 b3 a5 b5', true, ['Your last ship is lost']],
])('the words after %s', (shots, isOwn, words) => {
  const { result, show } = watch('');
  show(shots);
  expect(sinkingWords(result.current, isOwn)).toEqual(words);
});

test('a report of damage names the ship to the eye alone', () => {
  const { result, show } = watch('', 'hit');
  show('a3');
  const { container } = render(<DamageReport moment={result.current} view={after('a3')} />);
  expect(container.querySelector('[aria-hidden] [data-words]').dataset.words).toBe('Your Destroyer is hit');
});
