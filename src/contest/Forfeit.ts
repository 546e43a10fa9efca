const ANSWER_QUOTED = 200;

/** What passed between the referee and a bot that had started. */
type Exchange = { readonly question: string; readonly answer?: string; readonly stderr: string };

/** Someone's text, made safe to show in a terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '?');
}

/** Thrown when a bot loses a game by breaking the protocol. Its message is printed after the bot's name. */
export class Forfeit extends Error {
  /** The question, the answer and the end of its standard error, as lines to print below the message. */
  readonly details: readonly string[];
  /** A key that is equal for forfeits that differ only in their squares, numbers and quoted words. */
  readonly kind: string;

  constructor(fault: string, exchange?: Exchange) {
    super(printable(fault));
    const { question = '', answer = '', stderr = '' } = exchange ?? {};
    this.kind = `${question} ${fault}`.replace(/"[^"]*"|\w*\d+/g, '');
    const lines = [
      question && `  Question: ${question}`,
      question &&
        `  Answer: ${answer.slice(0, ANSWER_QUOTED) || '(none)'}${answer.length > ANSWER_QUOTED ? '…' : ''}`,
      stderr && `  The end of its standard error:\n${stderr.replace(/^/gm, '    ')}`,
    ];
    this.details = lines.filter(Boolean).map(printable);
  }
}

/** A forfeit as the failure of a command that cannot go on without the bot. Any other error is left as it is. */
export function failureOf(who: string, error: unknown): unknown {
  if (!(error instanceof Forfeit)) return error;
  return Object.assign(new Error(`${who} ${error.message}`), { frames: error.details });
}
