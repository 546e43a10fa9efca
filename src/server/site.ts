import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { STATUS_CODES, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { constants } from 'node:zlib';
import compression from 'compression';
import send from 'send';
import { withPreview } from './sitePreview.js';

// styled-components writes its rules into a style element.
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'";
/** The one page that other sites may frame. Its widget makes a worker from its own text. */
const FRAME = '/embed/frame.html';
const PAGE = /^\/(index\.html)?$/;
const WIDGET_SCRIPTS = /^\/embed\/(game|puzzle|languages\/[\w-]+)\.js$/;
const HASHED = /\.[\da-f]{8}\.\w+$/;

// Some builds give every file one fixed time, so only its contents say whether it has changed.
const SENDING = { etag: false, lastModified: false, cacheControl: false, acceptRanges: false };

/** One step above the default makes the scripts 6% smaller. The steps after it cost more than they save. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

const etagOf = (contents: Buffer): string =>
  `W/"${contents.length}-${createHash('sha1').update(contents).digest('base64url')}"`;

function setCaching(response: ServerResponse, file: string): void {
  response.setHeader('Cache-Control', HASHED.test(file) ? 'max-age=31536000, immutable' : 'no-cache');
  if (HASHED.test(file)) return;
  try {
    response.setHeader('ETag', etagOf(readFileSync(file)));
  } catch {
    // The file has just gone, which `send` is about to find and report.
  }
}

function setPolicy(response: ServerResponse, path: string): void {
  const framing = path === FRAME ? 'worker-src blob:' : "frame-ancestors 'self'";
  response.setHeader('Content-Security-Policy', `${POLICY}; ${framing}`);
  if (!WIDGET_SCRIPTS.test(path)) return;
  // A plain script tag needs neither, but one with `integrity` does, and so does a cross-origin isolated page.
  response.setHeader('Access-Control-Allow-Origin', '*');
  response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
}

function refuse(response: ServerResponse, status: number): void {
  if (response.headersSent) return void response.destroy();
  for (const header of ['Content-Length', 'ETag']) response.removeHeader(header);
  response.writeHead(status, { 'Cache-Control': 'no-store', 'Content-Type': 'text/plain' });
  response.end(`${STATUS_CODES[status]}\n`);
}

/** The page differs from its file, and from one address to another, so its ETag is that of what is sent. */
function sendPage(request: IncomingMessage, response: ServerResponse, page: Buffer): void {
  const etag = etagOf(page);
  response
    .setHeader('Cache-Control', 'no-cache')
    .setHeader('ETag', etag)
    .setHeader('Vary', 'X-Forwarded-Proto');
  if (request.headers['if-none-match']?.includes(etag)) return void response.writeHead(304).end();
  response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Content-Length': page.length });
  response.end(page);
}

/** The page, marked so that its very first frame can tell players what is kept, and nothing moves later. */
const withServerMark = (page: string): string => page.replace('<html', '<html data-has-server');

/** What the site's handler needs to know. `liveCheck` gives live play's health check, if it is running. */
type SiteOptions = { site: string; club?: string; liveCheck(): (() => Promise<unknown>) | undefined };

/** Serves the built site as it now is on the disk, and /health. A link's preview names the `club`. */
export function siteHandler({ site: root, club, liveCheck }: SiteOptions): RequestListener {
  const compress = compression({ brotli: BROTLI }) as (
    ...args: [...Parameters<RequestListener>, next: () => void]
  ) => void;
  return (request, response) => {
    const path = request.url!.split('?')[0]!;
    setPolicy(response, path);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (path === '/health') {
      response.setHeader('Cache-Control', 'no-store');
      Promise.resolve(liveCheck()?.()).then(
        () => response.end('ok\n'),
        () => response.writeHead(503).end('The database does not answer.\n'),
      );
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      refuse(response.setHeader('Allow', 'GET, HEAD'), 405);
    } else {
      compress(request, response, () => {
        const sendFile = (): unknown =>
          send(request, path, { root, ...SENDING })
            .on('headers', setCaching)
            .on('directory', () => refuse(response, 404))
            .on('error', ({ status }: { status: number }) => refuse(response, status))
            .pipe(response);
        if (!PAGE.test(path)) return void sendFile();
        // If the page cannot be read, `send` finds the status that says why.
        readFile(join(root, 'index.html'), 'utf8').then((page) => {
          const marked = liveCheck() ? withServerMark(page) : page;
          sendPage(request, response, Buffer.from(withPreview(marked, request, club)));
        }, sendFile);
      });
    }
  };
}
