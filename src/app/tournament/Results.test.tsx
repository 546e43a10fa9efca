import { render, screen, within } from '@testing-library/react';
import { podiumOf } from './podium.js';
import { Standings } from './Standings.js';

const line = (name, place, points, more) => ({
  ...{ entrant: name, name, place, points, attendance: 'in', lost: 0, opponentsPoints: 0, hitRate: null },
  ...more,
});
const namesOn = (...lines) => podiumOf(lines).map((step) => step.map(({ name }) => name).join(''));

test('the podium has all who share a place', () => {
  expect(namesOn(...[...'ABCD'].map((name) => line(name, 1, 1)), line('E', 5, 1))).toEqual(['ABCD']);
  expect(namesOn(line('A', 1, 2), line('B', 2, 1), line('C', 3, 1), line('D', 3, 1))).toEqual([
    'A',
    'B',
    'CD',
  ]);
});

test('the podium has no computer, and nobody without a point', () => {
  expect(namesOn(line('X', 1, 2, { computer: 'cadet' }), line('A', 1, 1), line('B', 2, 0))).toEqual(['A']);
});

test('the table shows what breaks a tie, with enough digits to tell, and no place for a computer', () => {
  const standings = [
    line('X', 1, 2, { computer: 'cadet' }),
    line('A', 1, 1, { opponentsPoints: 3, hitRate: 0.2 }),
    line('B', 2, 1, { opponentsPoints: 2, hitRate: 0.4012 }),
    line('C', 3, 1, { opponentsPoints: 2, hitRate: 0.4 }),
  ];
  render(<Standings view={{ stage: 'over', standings }} />);
  const cellsOf = (row) => within(row).getAllByRole('cell');
  const [, ...rows] = screen.getAllByRole('row');
  expect(rows.map((row) => cellsOf(row).map((cell) => cell.textContent))).toEqual([
    ['–', '2', '0', '0', '–'],
    ['1', '1', '0', '3', '20%'],
    ['2', '1', '0', '2', '40.12%'],
    ['3', '1', '0', '2', '40.00%'],
  ]);
});

test('a loss to a computer earns no place', () => {
  const standings = [
    line('X', 1, 1, { computer: 'cadet' }),
    line('A', 1, 0, { opponentsPoints: 1 }),
    line('B', 2, 0),
  ];
  render(<Standings view={{ stage: 'playing', standings }} />);
  const [, ...rows] = screen.getAllByRole('row');
  expect(rows.map((row) => within(row).getAllByRole('cell')[0].textContent)).toEqual(['–', '–', '–']);
});
