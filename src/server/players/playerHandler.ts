import type { IncomingMessage, ServerResponse } from 'node:http';
import readBody from 'raw-body';
import { badInput } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import { parsePlayerRequest, PLAYER_PATH, SERVER_PATH, type PlayerReply } from '../../live/playerRequests.js';
import type { Refusal } from '../../live/replies.js';
import { Budget } from '../bounds/Budget.js';
import { checkVersion, refuser } from '../referee/answering.js';
import type { Services } from '../services.js';
import { answerPlayer } from './answerPlayer.js';
import { cookieFor, hasRivalCookie, originOf, secretIn } from './cookie.js';

/** Within what nginx passes on by default. */
const MAX_BODY = 1_000_000;
/** Bytes of all the bodies and replies that are on their way. */
const MOST_UNDER_WAY = 32_000_000;

const STATUSES: Partial<Record<Refusal['code'], number>> = {
  'invalid-input': 400,
  'too-fast': 429,
  fault: 503,
};

/** Sends a reply, and gives its length. */
function send(response: ServerResponse, status: number, reply: object): number {
  const body = Buffer.from(JSON.stringify(reply));
  response.writeHead(status, {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(body);
  return body.length;
}

async function messageIn(request: IncomingMessage): Promise<unknown> {
  try {
    const length = request.headers['content-length'];
    // As text, a body that is never finished would stay in the heap for much longer.
    return JSON.parse(new TextDecoder().decode(await readBody(request, { length, limit: MAX_BODY })));
  } catch {
    return badInput('The request must be JSON of 1 MB at most.');
  }
}

/** Makes the function that answers what players post, and says whether a request was one of those. */
export function playerHandler(
  services: Services,
): (request: IncomingMessage, response: ServerResponse) => boolean {
  const refuse = refuser(services);
  const underWay = new Budget(MOST_UNDER_WAY, 'oldest');

  async function answer(request: IncomingMessage, response: ServerResponse, origin: string): Promise<void> {
    const address = services.addressOf(request);
    const { socket } = request;
    let received = 0;
    request.on('data', ({ length }) => underWay.hold(socket, address, (received += length)));
    response.once('close', () => underWay.release(socket));
    const reply: PlayerReply = await messageIn(request)
      .then((message) => {
        checkVersion(message);
        if (hasRivalCookie(request))
          badInput(phrase('Another page on this host has set a cookie in the name of this site.'));
        return answerPlayer(parsePlayerRequest(message), services, {
          origin,
          address,
          secret: secretIn(request),
          userAgent: request.headers['user-agent'],
          setCookie: (secret) => void response.setHeader('Set-Cookie', cookieFor(origin, secret)),
        });
      })
      .catch((error) => refuse(error, address));
    // The rest of a body that was refused is not waited for.
    if (!request.complete) response.setHeader('Connection', 'close');
    const sent = send(response, (reply.refusal && STATUSES[reply.refusal.code]) ?? 200, reply);
    underWay.hold(socket, address, sent);
  }

  return (request, response) => {
    const path = request.url!.split('?')[0];
    if (path === `/${SERVER_PATH}` && request.method === 'GET') {
      const { club, contact, allowsStrangers } = services;
      send(response, 200, { hasServer: true, club, contact, allowsStrangers });
      return true;
    }
    if (path !== `/${PLAYER_PATH}` || request.method !== 'POST') return false;
    const origin = originOf(request);
    // A page on another origin cannot post JSON without asking first, and that is never granted.
    if (origin && request.headers['content-type'] === 'application/json')
      void services.track(answer(request, response, origin));
    else
      send(response, 403, {
        refusal: { code: 'invalid-input', message: 'Only the site itself may ask this.' },
      });
    return true;
  };
}
