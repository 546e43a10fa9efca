// A browser sends a host's cookies to all of its ports, and from any page. So the cookie's name and the stored hash
// both depend on the request's Origin: a page on another origin finds no player, and two servers keep apart.
// Comparing Origin with Host would fail behind a proxy that does not pass Host on.
import type { IncomingMessage } from 'node:http';
import { parse, serialize } from 'cookie';
import { KEPT_DAYS } from '../database/players.js';
import { hashOf } from '../secrets.js';

/** The origin of the page that made a request, unless it has none that could be the site's. */
export function originOf({ headers: { origin } }: IncomingMessage): string | undefined {
  return origin && /^https?:\/\/[^/]+$/.test(origin) ? origin : undefined;
}

const isSecure = (origin: string): boolean => origin.startsWith('https:');

/** The prefix keeps a sibling subdomain from setting it. */
const nameFor = (origin: string): string =>
  `${isSecure(origin) ? '__Host-' : ''}battleships-${hashOf(origin).slice(0, 8)}`;

/** Whether a request has two cookies of our name. Another page on this host has set one, to have games sent to it. */
export function hasRivalCookie(request: IncomingMessage): boolean {
  const origin = originOf(request);
  return !!origin && (request.headers.cookie ?? '').split(nameFor(origin)).length > 2;
}

/** The device's secret that came with a request. */
export function secretIn(request: IncomingMessage): string | undefined {
  const origin = originOf(request);
  return origin && !hasRivalCookie(request)
    ? parse(request.headers.cookie ?? '')[nameFor(origin)]
    : undefined;
}

/** What is stored of a device's secret. */
export const hashOfSecret = (origin: string, secret: string): string => hashOf(`${origin} ${secret}`);

/** The header that sets or renews the cookie, or with null deletes it. */
export function cookieFor(origin: string, secret: string | null): string {
  return serialize(nameFor(origin), secret ?? '', {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: isSecure(origin),
    maxAge: secret ? KEPT_DAYS * 86_400 : 0,
  });
}
