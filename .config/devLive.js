// Gives the development server live play, on SQLite.
import { pathToFileURL } from 'node:url';
import { bundleServer } from './bundle.js';

async function load(name) {
  const outfile = `node_modules/.cache/server/${name}.mjs`;
  bundleServer(`src/server/${name}.ts`, outfile);
  return import(pathToFileURL(outfile));
}

let hasLivePlay = false;

/** The HTTP server. It upgrades only what has a listener: live play, and webpack's /ws, which reloads the page. */
export async function server(_, app) {
  const { httpServer, isForLivePlay } = await load('httpServer');
  return httpServer(app, (url) => url.split('?')[0] === '/ws' || (hasLivePlay && isForLivePlay(url)));
}

export async function onListening({ server, options }) {
  const [{ addLivePlay }, { describeAddresses }] = [await load('livePlay'), await load('addresses')];
  await addLivePlay(server, { data: 'battleships-data', log: console.log }).then(
    () => (hasLivePlay = true),
    (error) => console.error(`No live play here, though the rest of the game works: ${error.message}`),
  );
  console.log(describeAddresses(options.host, server.address().port).join('\n'));
}
