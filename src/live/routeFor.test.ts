import { routeFor } from './routeFor.js';

const [SITE, CODE] = ['https://example.test/games/', '0123456789abcdef0123'];

test.each([
  ['bcd fgh', '/tournament/BCDFGH'],
  ['ＢＣＤＦ-２３٤٥', '/link/BCDF2345'],
  [CODE, `/live/${CODE.toUpperCase()}`],
  [` ${SITE}#/live/${CODE} `, `/live/${CODE}`],
  [`Play me (${SITE}?from=chat#/live/${CODE}). Now!`, `/live/${CODE}`],
  [`<${SITE}%23/watch/${CODE}>`, `/watch/${CODE}`],
  [`example.test/#/tournament/${CODE}/screen.`, `/tournament/${CODE}/screen`],
  [`これ：${SITE}#/challenge/aB-_9。どうぞ`, '/challenge/aB-_9'],
  [`${SITE}#/daily/puzzle/2026-03-07`, '/daily/puzzle/2026-03-07'],
])('%s leads to %s', (typed, route) => expect(routeFor(typed)).toBe(route));

test.each(['', 'BCDFG', SITE, `${SITE}#/lively`, `${SITE}#//elsewhere.test`])('"%s" leads nowhere', (typed) =>
  expect(routeFor(typed)).toBeUndefined(),
);
