// Gives the development server live play, on SQLite.
import { pathToFileURL } from 'node:url';
import { bundleServer } from './bundle.js';

async function load(name) {
  const outfile = `node_modules/.cache/server/${name}.mjs`;
  bundleServer(`src/server/${name}.ts`, outfile);
  return import(pathToFileURL(outfile));
}

let live;
let hasLivePlay = false;

/** The HTTP server. It upgrades only what has a listener: live play, and webpack's /ws, which reloads the page. */
export async function server(_, app) {
  const { httpServer, isForLivePlay } = await load('httpServer');
  return httpServer(
    async (request, response) => (await live)?.handle(request, response) || app(request, response),
    (url) => url.split('?')[0] === '/ws' || (hasLivePlay && isForLivePlay(url)),
  );
}

export async function onListening({ server, options }) {
  // Requests wait for this, so that the first page is not told that there is no server.
  live = load('livePlay')
    .then(({ addLivePlay }) => addLivePlay(server, { data: 'battleships-data', log: console.log }))
    .catch((error) =>
      console.error(`No live play here, though the rest of the game works: ${error.message}`),
    );
  hasLivePlay = !!(await live);
  const { describeAddresses } = await load('addresses');
  console.log(describeAddresses(options.host, server.address().port).join('\n'));
}
