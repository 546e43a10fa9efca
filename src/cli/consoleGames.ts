import type { Gameboard } from '../domain/Gameboard.js';
import { Player } from '../domain/Player.js';
import { shuffledBoard } from '../domain/records/fleets.js';
import { createRng } from '../domain/support/rng.js';
import type { Move, MoveEntry, Rules } from '../domain/types.js';
import { carryOut } from '../domain/views/chooseSquares.js';
import { hideShips, revealShips } from '../domain/views/markers.js';
import { movesIn } from '../domain/views/moves.js';
import { chargesLines, drawBoard, scoreAt, shotReport, sideBySide, weaponReport } from './consoleText.js';
import type { Opponent } from './opponent.js';
import type { Terminal } from './terminal.js';

/** What the console shows and does for one kind of game. */
export type ConsoleGame = {
  /** The board that is fired at. */
  readonly target: Gameboard;
  draw(): string;
  /** Fires or uses a weapon, and returns lines for the moves that follow from it. Throws if it is refused. */
  fire(moves: Move[]): Promise<string[]>;
  /** A line on the charges, under rules with weapons. */
  charges(): string[];
  /** The shots left in the player's turn. */
  shotsLeft(): number;
  /** How the game ended, or null while it goes on. */
  ending(): string | null;
  /** The other side, if there is one. */
  readonly computer?: Player;
};

type Settings = { rules: Rules; seed: string; cheat?: boolean };

/** The moves that both sides make while this is done. */
async function movesDuring(me: Player, act: () => unknown): Promise<MoveEntry[]> {
  const before = movesIn(me.getSnapshot()).length;
  await act();
  return movesIn(me.getSnapshot()).slice(before);
}

/** One player against a hidden fleet. */
export function oneSided({ rules, seed, cheat }: Settings, terminal: Terminal): ConsoleGame {
  const target = shuffledBoard(rules, createRng(seed));
  const me = Player.oneSided(target);
  return {
    target,
    draw: () => drawBoard(target, cheat ? revealShips : hideShips, terminal),
    shotsLeft: () => me.shotsLeft,
    charges: () => chargesLines(me),
    fire: async (moves) =>
      (await movesDuring(me, () => carryOut(me, moves))).map((made) =>
        made.move.weapon
          ? `Your ${weaponReport(made, 'the', terminal)}`
          : shotReport(made.shots[0]!, 'the', terminal),
      ),
    ending: () => me.getSnapshot().winner && `You sank the fleet in ${scoreAt(target)}.`,
  };
}

/** A battle against the computer. Any of the player's fleet that is missing is placed at random. */
export async function battle(
  { rules, seed, cheat }: Settings,
  own: Gameboard,
  opponent: Opponent,
  terminal: Terminal,
): Promise<ConsoleGame> {
  const { name } = opponent;
  const target = (await opponent.place(rules)) ?? shuffledBoard(rules, createRng(seed));
  own.placeShips(createRng(`own fleet ${seed}`));
  const [me, computer] = [new Player({ name: 'You', board: own }), new Player({ name, board: target })];
  Player.pair(me, computer);
  return {
    target,
    computer,
    draw: () =>
      sideBySide(
        `    Enemy waters\n${drawBoard(target, cheat || me.getSnapshot().revealed ? revealShips : hideShips, terminal)}`,
        `    Your fleet\n${drawBoard(own, revealShips, terminal)}`,
        terminal.stdout.columns,
      ),
    shotsLeft: () => me.shotsLeft,
    charges: () => chargesLines(me, name),
    async fire(moves) {
      const entries = await movesDuring(me, async () => {
        carryOut(me, moves);
        while (computer.isMyTurn) await opponent.fire(computer);
      });
      return entries.map((made) => {
        const [fires, owner, whose] =
          made.by === 'me' ? ['You fire', 'Your', 'their'] : [`${name} fires`, `${name}'s`, 'your'];
        return made.move.weapon
          ? `${owner} ${weaponReport(made, whose, terminal)}`
          : `${fires} at ${shotReport(made.shots[0]!, whose, terminal)}`;
      });
    },
    ending() {
      const { winner } = me.getSnapshot();
      return winner && `${winner === 'me' ? 'You win in' : 'You lose after'} ${scoreAt(target)}.`;
    },
  };
}
