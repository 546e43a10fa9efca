import type { IncomingMessage, RequestListener } from 'node:http';

/** A file that is being sent takes a compressor, of up to a megabyte. */
const MOST_AT_ONCE = 32;

/** Has a handler answer only so many of an address's requests at once. The rest wait, which costs little. */
export function limitRequests(
  handler: RequestListener,
  addressOf: (request: IncomingMessage) => string,
): RequestListener {
  const lines = new Map<string, { answering: Set<() => void>; waiting: Set<() => void> }>();
  return (request, response) => {
    const address = addressOf(request);
    const line = lines.get(address) ?? { answering: new Set(), waiting: new Set() };
    const answer = (): void => handler(request, response);

    function moveUp(): void {
      for (const next of line.waiting) {
        if (line.answering.size >= MOST_AT_ONCE) return;
        line.waiting.delete(next);
        line.answering.add(next);
        next();
      }
      if (line.answering.size === 0) lines.delete(address);
    }

    lines.set(address, line);
    line.waiting.add(answer);
    response.once('close', () => {
      line.waiting.delete(answer);
      line.answering.delete(answer);
      moveUp();
    });
    moveUp();
  };
}
