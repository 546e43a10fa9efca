import { basename } from 'node:path';

const PYTHON = `"""A Battleships bot. The referee writes lines to it, and it answers "place" and "fire"."""
import random
import sys


def name_of(square):
    """A square is (row, column), counted from 0. (6, 2) is "C7"."""
    return chr(ord("A") + square[1]) + str(square[0] + 1)


def square_of(name):
    return int(name[1:]) - 1, ord(name[0]) - ord("A")


def choose(untried, hits):
    """Fires beside a hit if it can, and otherwise anywhere. Make this cleverer."""
    beside = [(r, c) for r, c in untried if hits & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}]
    return random.choice(beside or untried)


# The same numbers every time, so that a match with --seed repeats.
random.seed(1)

# Whatever you print is taken for an answer. To debug, use print(..., file=sys.stderr).
for line in sys.stdin:
    word, *rest = line.split()
    if word == "game":  # game 10 10 5 4 3 3 2: rows, columns and the ships' lengths
        untried = [(r, c) for r in range(int(rest[0])) for c in range(int(rest[1]))]
        hits, prices, charges = set(), {}, 0
    elif word == "land":  # land C2 B3: islands, which cannot be fired at
        untried = [square for square in untried if name_of(square) not in rest]
    elif word == "prices":  # prices sonar 2 torpedo 3 barrage 5
        prices = dict(zip(rest[::2], map(int, rest[1::2])))
    elif word == "charges":  # charges 4 3: yours, then the enemy's
        charges = int(rest[0])
    elif word == "place":  # or place them yourself: "B2h I4v A6h D8h F1v"
        print("random", flush=True)
    elif word == "fire" and not hits and "barrage" in prices and charges >= prices["barrage"]:
        print("barrage", name_of(random.choice(untried)), flush=True)  # or "sonar C7", "torpedo A6 right"
    elif word == "fire":  # fire 1, or more squares in a volley
        volley = []
        for _ in range(int(rest[0])):
            volley.append(choose(untried, hits))
            untried.remove(volley[-1])
        print(" ".join(map(name_of, volley)), flush=True)
    elif word == "hit":  # hit C7
        hits.add(square_of(rest[0]))
    elif word == "sunk":  # sunk C7 3 C5v: the ship's length, and its top or left square
        (r, c), down = square_of(rest[2][:-1]), rest[2].endswith("v")
        hits -= {(r + i, c) if down else (r, c + i) for i in range(int(rest[1]))}
    if word in ("miss", "hit", "sunk"):  # each shot of a weapon is told in this way too
        untried = [square for square in untried if name_of(square) != rest[0]]
`;

const JAVASCRIPT = `// A Battleships bot. It is asked for one square at a time: { row, col }, counted from 0.
// view.shots has its shots so far, as { at, result, ship }, and view.afloat the ships still to sink.
// Use rng() rather than Math.random(), so that a match with --seed repeats. console.log is safe to use.

/** Fires beside a hit if it can, and otherwise anywhere. Make this cleverer. */
function strategy(view, rng) {
  const { rows, cols, islands = [], weapons = {} } = view.rules;
  const numberOf = ({ row, col }) => row * cols + col;

  // In a volley, view.pending has the squares that it has already called. Islands cannot be fired at.
  const tried = new Set([...view.shots.map((shot) => shot.at), ...(view.pending ?? []), ...islands].map(numberOf));
  const untried = [];
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col++) if (!tried.has(numberOf({ row, col }))) untried.push({ row, col });

  const sunk = view.shots.filter((shot) => shot.result === 'sunk').map((shot) => shot.ship);
  const hits = view.shots.filter(({ at, result }) => result === 'hit' && !sunk.some((ship) => covers(ship, at)));
  const beside = untried.filter(({ row, col }) =>
    hits.some(({ at }) => Math.abs(at.row - row) + Math.abs(at.col - col) === 1),
  );

  const choices = beside.length > 0 ? beside : untried;
  const square = choices[Math.floor(rng() * choices.length)];

  // Under rules with weapons, it searches with a barrage whenever it can pay for one.
  // The others are { row, col, weapon: 'sonar' } and { row, col, weapon: 'torpedo', heading: 'right' }.
  if (hits.length === 0 && view.charges >= weapons.barrage) return { ...square, weapon: 'barrage' };
  return square;
}

function covers({ at, length, direction }, { row, col }) {
  const [height, width] = direction === 'vertical' ? [length, 1] : [1, length];
  return row >= at.row && row < at.row + height && col >= at.col && col < at.col + width;
}

// Its fleet is placed at random. To hide it yourself, also export place(rules, rng), which returns
// a { length, at, direction } for each ship of rules.fleet.
`;

/** The text of a first bot, by its file's ending. A `.js` file is CommonJS unless its package says otherwise. */
export function starterFor(path: string, packageType?: string): string {
  if (basename(path) === 'random.py')
    throw new Error(
      "random.py would hide Python's own random from every bot in its folder: choose another name",
    );
  if (path.endsWith('.py')) return PYTHON;
  if (!/\.[cm]?js$/.test(path))
    throw new Error(`give the bot a name that ends in .py or .js, such as ${path}.py`);
  const isCommon = path.endsWith('.cjs') || (path.endsWith('.js') && packageType !== 'module');
  return `${JAVASCRIPT}${isCommon ? 'module.exports = { strategy };' : 'export { strategy };'}\n`;
}
