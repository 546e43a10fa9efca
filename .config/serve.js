// Serves site/ from a sub-path, as a static host might, for the browser tests and the benchmarks.
import { createServer } from 'node:http';
import sirv from 'sirv';

const BASE = '/games/battleships';
const [port, folder = 'site'] = process.argv.slice(2);
const files = sirv(folder, { dev: true });

createServer((request, response) => {
  if (!request.url.startsWith(`${BASE}/`)) return response.writeHead(404).end();
  request.url = request.url.slice(BASE.length);
  files(request, response);
}).listen(Number(port), '127.0.0.1');
