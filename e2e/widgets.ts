import { once } from 'node:events';
import { createServer } from 'node:http';
import { button, expect, grid, namesOn, nextTarget, square } from './helpers.js';

/** Shows some HTML as a page of another origin, which has a server to itself for as long as the page is open. */
export async function showElsewhere(page, html, headers = {}) {
  const server = createServer((_, response) => {
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', ...headers });
    response.end(
      `<!doctype html><html lang="en"><title>A blog</title><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><main><h1>A post</h1>${html}</main>`,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  page.on('close', () => server.close());
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
}

/** Presses Start, and plays a game widget to its end by what a screen reader is told. */
export async function finishGame(scope, fire = (target) => target.click()) {
  await button(scope, 'Start').click();
  const status = scope.getByRole('group', { name: 'Battleships', exact: true }).getByRole('status');
  for (;;) {
    await expect(status).toHaveText(/(Your shot|You win|You lose)$/);
    if (!(await status.textContent()).endsWith('Your shot')) return;
    const target = nextTarget(await namesOn(grid(scope)));
    await fire(square(grid(scope), target));
    await expect(status).toContainText(`You fired at ${target}:`);
  }
}

/** Solves a puzzle widget by following its hints. */
export async function finishPuzzle(scope) {
  const solved = scope.getByRole('heading', { name: 'Solved' });
  do {
    await button(scope, 'Hint').press('Enter');
    await button(scope, 'Apply').press('Enter');
    await button(scope, 'Hint').waitFor();
  } while (!(await solved.isVisible()));
}
