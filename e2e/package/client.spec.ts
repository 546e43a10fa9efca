// The samples of docs/client.md and `bot join`, from the packed package, against people on the site.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { button, chooseRules, expect, expectAccessible, grid, heading, play } from '../helpers.js';
import { test } from '../withServers.js';
import { consumer, recipes, shell } from './install.js';

const PAGE = 'docs/client.md';
const field = (page, name) => page.getByRole('textbox', { name });
const running = [];
test.afterEach(() => running.splice(0).forEach(({ child }) => child.kill()));

function node(...args) {
  const env = { ...process.env, XDG_STATE_HOME: `${consumer('bare')}/state` };
  running.push(promisify(execFile)(process.execPath, args, { cwd: consumer('bare'), env }));
  return running.at(-1);
}

function sample(index, ...args) {
  writeFileSync(`${consumer('bare')}/sample${index}.mjs`, recipes('js', PAGE)[index]);
  return node(`sample${index}.mjs`, ...args);
}

async function joinOnSite(page, name) {
  await field(page, 'Your name').fill(name);
  await button(page, 'Join').click();
}

test('the React recipe plays someone on the site, from an origin that is allowed and from no other', async ({
  servers,
  visitor,
}) => {
  expect(recipes('tsx', PAGE)[0].split('\n').length).toBeLessThan(60);
  const contents = `import { createRoot } from 'react-dom/client'; import { Online } from './online';
    createRoot(document.querySelector('main')).render(<Online server={location.hash.slice(1)} />);`;
  const stdin = { contents, loader: 'tsx', resolveDir: consumer('19') };
  const [{ text }] = buildSync({ stdin, bundle: true, write: false, jsx: 'automatic' }).outputFiles;
  const app = createServer(({ url }, response) =>
    response.end(
      url === '/app.js'
        ? text
        : '<!doctype html><meta charset="utf-8"><main></main><script src="app.js"></script>',
    ),
  ).unref();
  await once(app.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://localhost:${app.address().port}`;
  const { url } = await servers('0', '--allow-origin', origin);

  const outsider = await visitor(`${origin.replace('localhost', '127.0.0.1')}/#${url}`);
  await button(outsider, 'Invite').click();
  await expect(outsider.getByRole('alert')).toContainText('--allow-origin');

  const ann = await visitor(`${origin}/#${url}`);
  await ann.evaluate(() => localStorage.setItem('token', '0'.repeat(32)));
  await button(ann, 'Invite').click();
  await expect(ann.getByRole('alert')).toContainText('does not know that token');
  await button(ann, 'Invite').click();
  const bob = await visitor(await field(ann, 'Send this link').inputValue(), { reducedMotion: 'reduce' });
  await joinOnSite(bob, 'Bob');
  await button(ann, 'Shuffle').click();
  for (const page of [ann, bob]) await button(page, 'Ready').click();
  await expect(bob).toHaveTitle(/ turn/);
  if ((await bob.title()).startsWith('Your turn')) await play(bob, undefined, 1, false);
  await expect(ann.getByRole('heading')).toHaveText('Your turn');
  await grid(ann).getByRole('gridcell', { name: /^C3/ }).dblclick();
  await expect(ann.getByRole('status')).toContainText('C3');
  await expect(bob).toHaveTitle(/^Your turn/);

  await ann.reload();
  await button(ann, 'Resume').click();
  await button(bob, 'Menu').click();
  await button(bob, 'Resign').click();
  await button(bob.getByRole('dialog'), 'Resign').click();
  await expect(ann.getByRole('heading')).toHaveText('You win');
  app.close();
});

test('the Node recipe plays someone on the site through a killed server', async ({ servers, visitor }) => {
  const server = await servers();
  const program = sample(0, server.url);
  const [printed] = await once(program.child.stdout, 'data');
  const bob = await visitor(String(printed).trim(), { reducedMotion: 'reduce' });
  await expect(heading(bob)).toHaveText('Bot Captain invites you');
  await joinOnSite(bob, 'Bob');
  await button(bob, 'Ready').click();
  await play(bob, undefined, 2);
  await server.stop();
  await servers(server.port);
  await play(bob);
  const { stdout, stderr } = await program;
  expect([stdout.split('\n')[1], stderr]).toEqual([
    /You win/.test(await bob.getByRole('status').textContent()) ? 'I lost' : 'I won',
    '',
  ]);
});

test('eight Python starters, the tournament recipe and a person finish a tournament', async ({
  servers,
  visitor,
}) => {
  const { url } = await servers();
  const host = await visitor(`${url}#/tournament`, { reducedMotion: 'reduce' });
  await host.getByRole('radio', { name: 'Rounds' }).check();
  await host.getByRole('spinbutton').fill('2');
  await chooseRules(host, 'Quick 5×5');
  await button(host, 'Create').click();
  await host.getByRole('switch', { name: 'Let bots enter' }).click();
  const [, link] = /"(.*)"/.exec(await field(host, /author runs this/).inputValue());
  await joinOnSite(host, 'Ann');
  shell('npx battleships bot new starter.py', consumer('bare'));
  const program = 'node_modules/battleships/dist/esm/cli/bin/battleships.js';
  const bots = [...'12345678'].map((n) =>
    node(program, 'bot', 'join', link, 'starter.py', '--name', `Py ${n}`, '--pause', '0'),
  );
  const recipe = sample(1, link);
  await expect(host.getByText(/^Start shows these names/)).toHaveText(/(Bot .*){9}/, { timeout: 60_000 });
  await expectAccessible(host);
  await button(host, 'Start').click();
  for (let round = 0; round < 2; round++) {
    await button(host, 'Ready').click({ timeout: 60_000 });
    await grid(host).waitFor();
    await play(host);
  }
  for (const { stdout } of await Promise.all(bots)) {
    expect(stdout.match(/^(Won|Lost) against .* \d+ shots\.$/gm)).toHaveLength(2);
    expect(stdout).toMatch(/^> +\d+\. Bot Py \d/m);
  }
  expect((await recipe).stdout).toMatch(/^My place: \d+\n$/);
  await host.goto(link);
  await expect(host.getByRole('rowheader', { name: /Bot / })).toHaveCount(9);
});
