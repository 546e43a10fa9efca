// What a chat shows for a link to the site. It reads the page's tags, and needs the picture's whole address.
import type { IncomingMessage } from 'node:http';

const HOST = /^([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?$/i;
/** A build that was given SITE_URL has the whole address already, and keeps it. */
const BEFORE_PICTURE = /property="og:image" content="(?=preview\.png")/;
const BEFORE_TITLE = /<title>|property="og:title" content="/g;

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * The site's address as this request gives it, or '' if it gives none that can be used. Anyone can write these headers,
 * so they shape only their own reply. X-Forwarded-Host is not read, since a cache would not tell its values apart.
 */
function addressIn({ headers, socket }: IncomingMessage): string {
  const { host = '', 'x-forwarded-proto': scheme, 'x-forwarded-for': forwardedFor } = headers;
  // A proxy that does not pass Host on names this server's own socket, which no chat can reach.
  const isOwnSocket = forwardedFor && host === `${socket.localAddress}:${socket.localPort}`;
  if (!HOST.test(host) || isOwnSocket) return '';
  return `${/^https\b/i.test(String(scheme)) ? 'https' : 'http'}://${host}/`;
}

/** The site's page, with its picture's whole address and any club's name. */
export function withPreview(page: string, request: IncomingMessage, club?: string): string {
  return page
    .replace(BEFORE_PICTURE, (before) => before + addressIn(request))
    .replace(BEFORE_TITLE, (before) => (club ? `${before}${escapeHtml(club)} · ` : before));
}
