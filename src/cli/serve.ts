import { InvalidArgumentError, Option, type Command } from 'commander';
import { countFrom, examples } from './options.js';
import { databaseOption, dataOption, ignoreUnsetVariables } from './serverOptions.js';
import type { Terminal } from './terminal.js';

type ServeFlags = {
  port: number;
  host: string;
  data: string;
  database?: string;
  trustProxy?: boolean;
  club?: string;
  contact?: string;
  strangers: boolean;
  allowOrigin?: string[];
};

/** Makes the reader of an option that the site shows as one line. */
function lineOf(most: number): (text: string) => string {
  return (text) => {
    const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    if ([...line].length > most) throw new InvalidArgumentError(`Give at most ${most} characters.`);
    return line;
  };
}

/** The origin as a browser would send it. A path is refused, since it would seem to allow less than it does. */
function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` && !url.host.includes('*'))
    return url.origin;
  throw new InvalidArgumentError(
    `${text} is not an origin. Name each site in full and with no path, such as https://club.example.`,
  );
}

function addOrigins(text: string, earlier: string[] = []): string[] {
  return [...new Set([...earlier, ...(text.match(/[^\s,]+/g) ?? []).map(parseOrigin)])];
}

const serveOptions = (): Option[] => [
  new Option('--port <port>', 'the port').env('PORT').argParser(countFrom(0, 65_535)).default(8080),
  // Not HOST, which some shells set to the machine's name: that would let the network in unasked.
  new Option('--host <host>', 'the address to listen on: 0.0.0.0 lets other devices in')
    .env('LISTEN_HOST')
    .default('127.0.0.1'),
  dataOption(),
  databaseOption('keep live games in PostgreSQL, which servers can share'),
  new Option('--trust-proxy', 'take addresses from the X-Forwarded-For of a proxy in front').env(
    'TRUST_PROXY',
  ),
  new Option('--club <name>', "your club's name, which the site shows")
    .env('CLUB_NAME')
    .argParser(lineOf(60)),
  new Option('--contact <line>', 'how players can reach you').env('CLUB_CONTACT').argParser(lineOf(200)),
  new Option('--no-strangers', 'turn off play with strangers').env('NO_STRANGERS'),
  new Option('--allow-origin <origin>', "let another site's pages play here; repeat it for more")
    .env('ALLOW_ORIGIN')
    .argParser(addOrigins),
];

/** Adds `battleships serve`. */
export function addServe(program: Command, terminal: Terminal): void {
  const command = program.command('serve').description('serve the game to browsers, with live play');
  for (const option of serveOptions()) command.addOption(option);
  command
    .addHelpText(
      'after',
      examples(
        'serve --host 0.0.0.0',
        'serve --club "Harbour School" --contact games@harbour.example --no-strangers',
        'serve --database postgres://localhost/battleships',
      ),
    )
    .hook('preAction', ignoreUnsetVariables)
    .action(async ({ club, contact, strangers, allowOrigin = [], ...flags }: ServeFlags) => {
      // The server is large, and no other command should wait for it to load.
      const { serveUntilStopped } = await import('./serveUntilStopped.js');
      await serveUntilStopped(
        {
          ...flags,
          club: club || undefined,
          contact: contact || undefined,
          allowsStrangers: strangers,
          allowedOrigins: allowOrigin,
        },
        terminal,
      );
    });
}
