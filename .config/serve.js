// Serves site/ from a sub-path, as a static host might, for the browser tests and the benchmarks.
import { createServer } from 'node:http';
import send from 'send';

const BASE = '/games/battleships';
const [port, folder = 'site'] = process.argv.slice(2);

createServer((request, response) => {
  if (!request.url.startsWith(`${BASE}/`)) return response.writeHead(404).end();
  const path = request.url.slice(BASE.length).split('?')[0];
  response.setHeader('Cache-Control', 'no-store');
  send(request, path, { root: folder, etag: false, lastModified: false }).pipe(response);
}).listen(Number(port), '127.0.0.1');
