import type { RequestListener } from 'node:http';
import compression from 'compression';
import sirv from 'sirv';

// styled-components writes its rules into a style element.
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";
const HASHED = /\.[\da-f]{8}\.\w+$/;

/** Serves the built site, and at /health whether `check` passes. */
export function siteHandler(folder: string, check: () => Promise<unknown>): RequestListener {
  const compress = compression() as (...args: [...Parameters<RequestListener>, next: () => void]) => void;
  const files = sirv(folder, {
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', HASHED.test(path) ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  return (request, response) => {
    response.setHeader('Content-Security-Policy', POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.url !== '/health') return compress(request, response, () => files(request, response));
    response.setHeader('Cache-Control', 'no-store');
    check().then(
      () => response.end('ok\n'),
      () => response.writeHead(503).end('The database does not answer.\n'),
    );
  };
}
