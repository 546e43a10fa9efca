import { writeFileSync } from 'node:fs';

/**
 * Writes a bot that places at random and fires along the rows, and gives its command. `quirk` is run first for each
 * line, and sees `line`, `word`, `game` (counted since the bot started) and `shots`. It may `return` to skip the answer.
 */
export function scriptedBot(path, quirk = '') {
  writeFileSync(
    path,
    `const fs = require('node:fs');
    const say = (text) => fs.writeSync(1, text + '\\n');
    let [game, shots, cols] = [0, 0, 0];
    const next = () => String.fromCharCode(65 + (shots % cols)) + (Math.floor(shots++ / cols) + 1);
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const [word, ...rest] = line.split(' ');
      if (word === 'game') [game, shots, cols] = [game + 1, 0, Number(rest[1])];
      ${quirk};
      if (word === 'place') say('random');
      if (word === 'fire') say(Array.from({ length: rest[0] }, next).join(' '));
    });`,
  );
  return `node "${path}"`;
}

/** A quirk that keeps all that the bot reads in a file. */
export const logTo = (path) => `fs.appendFileSync(${JSON.stringify(path)}, line + '\\n')`;

/** Waits until a condition holds, and fails if it never does. */
export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 600) throw new Error(`Gave up waiting for ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
