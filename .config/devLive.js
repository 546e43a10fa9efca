// Gives the development server live play, on SQLite.
import { pathToFileURL } from 'node:url';
import { bundleServer } from './bundle.js';

async function load(name) {
  const outfile = `node_modules/.cache/server/${name}.mjs`;
  bundleServer(`src/server/${name}.ts`, outfile);
  return import(pathToFileURL(outfile));
}

export async function onListening({ server, options }) {
  const [{ addLivePlay }, { describeAddresses }] = [await load('livePlay'), await load('addresses')];
  await addLivePlay(server, { data: 'battleships-data', log: console.log }).catch((error) =>
    console.error(`No live play: ${error.message}`),
  );
  console.log(describeAddresses(options.host, server.address().port).join('\n'));
}
