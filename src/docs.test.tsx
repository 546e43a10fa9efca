import { readdirSync, readFileSync } from 'node:fs';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { StrictMode } from 'react';
import ts from 'typescript';

// The client's samples need a server, so e2e/package/client.spec.ts runs them.
const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md') && path !== 'docs/client.md',
);
const samplesIn = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```[jt]sx?\n(.*?)^```/gms)].map((match) => match[1]);

/** Runs a sample as written. A line that ends in `// → value` must have that value. */
function run(sample) {
  const checked = sample.replace(/^(.+); \/\/ → (.+)$/gm, 'expect($1).toEqual($2);');
  const compilerOptions = { module: 'commonjs', target: 'es2022', jsx: 'react-jsx' };
  const { outputText } = ts.transpileModule(checked, { fileName: 'sample.tsx', compilerOptions });
  const exported = {};
  new Function('require', 'exports', outputText)((name) => jest.requireActual(name), exported);
  return exported;
}

test.each(pages.flatMap((page) => samplesIn(page).map((sample, i) => [page, i + 1, sample])))(
  '%s, sample %i, does what it says',
  (_page, _number, sample) => {
    const components = Object.entries(run(sample)).filter(([name]) => /^([A-Z]|default$)/.test(name));
    for (const [, Component] of components)
      expect(render(<Component />).getAllByRole('grid')).not.toEqual([]);
    expect.hasAssertions();
  },
);

test("the README's example plays to the end", () => {
  jest.useFakeTimers();
  const { Game } = run(samplesIn('README.md')[0]);
  render(<Game />, { wrapper: StrictMode });
  const status = screen.getByRole('status');
  for (const square of within(screen.getByRole('grid', { name: 'Enemy waters' })).getAllByRole('gridcell')) {
    fireEvent.click(square);
    act(() => jest.advanceTimersByTime(400));
  }
  expect(status).toHaveTextContent(/You (win|lose)/);
  jest.useRealTimers();
});
