// What the commands that run or look after a server have in common.
import { Option, type Command } from 'commander';

/** `--data`. */
export function dataOption(): Option {
  return new Option('--data <dir>', "the folder of the server's SQLite database")
    .env('DATA_DIR')
    .default('battleships-data');
}

/** `--database`. */
export function databaseOption(description?: string): Option {
  return new Option('--database <url>', description).env('DATABASE_URL');
}

/** The PostgreSQL that a command is to work on, if any. A folder given on the command line overrides the environment. */
export function postgresNamed(command: Command): string | undefined {
  const isGiven = (flag: string): boolean => command.getOptionValueSource(flag) === 'cli';
  return isGiven('data') && !isGiven('database') ? undefined : command.opts<{ database?: string }>().database;
}

function isOn(variable: string, text: string): boolean {
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off|)$/i.test(text)) return false;
  throw new Error(`${variable} must be true or false, not ${JSON.stringify(text)}`);
}

/** Undoes each option whose variable is empty or says no. Commander takes any variable that exists as given. */
export function ignoreUnsetVariables(command: Command): void {
  for (const option of command.options) {
    const key = option.attributeName();
    if (command.getOptionValueSource(key) !== 'env') continue;
    const text = process.env[option.envVar!]!.trim();
    const isGiven = option.required ? text !== '' : isOn(option.envVar!, text);
    if (!isGiven) command.setOptionValueWithSource(key, option.negate || option.defaultValue, 'default');
  }
}
