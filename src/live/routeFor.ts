import { inAscii } from '../text/text.js';

/** The screens whose links people send each other. */
const SHARED = 'live|tournament|watch|link|challenge|practice|replay|puzzles|booklet|daily';
/** It ends at a space, a quote or a bracket. Some apps write the # as %23. */
const ROUTE = new RegExp(`(?:#|%23)/(${SHARED})\\b([\\w/.~%+=,:-]*)`, 'i');

/** Each kind of code by its form, and the screen that it opens. */
const CODES = [
  [/^[A-Z]{6}$/, 'tournament'],
  [/^([A-Z\d]{8}|[A-F\d]{32})$/, 'link'],
  [/^[A-F\d]{20}$/, 'live'],
] as const;

/** The route that a code leads to, or one of the site's links, even in the middle of a message. */
export function routeFor(typed: string): string | undefined {
  const [, screen, rest] = ROUTE.exec(typed) ?? [];
  if (screen) return `/${screen.toLowerCase()}${rest!.replace(/[.,:]+$/, '')}`;
  const code = inAscii(typed).replace(/[\s-]/g, '').toUpperCase();
  const kind = CODES.find(([form]) => form.test(code));
  return kind && `/${kind[1]}/${code}`;
}
