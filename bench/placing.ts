import { createRng, defineRules, Gameboard, RULES } from '../src/domain/index.js';
import { refusalOf } from '../src/domain/support/errors.js';
import { differentArmadas } from '../src/puzzle/armada.js';
import { ms, repeat, report, time } from './measure.js';

const FLEETS = {
  'russian on 7×7': { ...RULES.russian, rows: 7, cols: 7 },
  '50 boats apart on 14×14, which is impossible': {
    rows: 14,
    cols: 14,
    fleet: Array(50).fill(1),
    shipsMayTouch: false,
  },
  '50 ships filling 96% of 26×26': { rows: 26, cols: 26, fleet: repeat(50, (i) => 1 + (i % 26)) },
  '50 ships apart on 26×26': {
    rows: 26,
    cols: 26,
    fleet: repeat(50, (i) => 2 + (i % 9)),
    shipsMayTouch: false,
  },
};

export function placing(): void {
  for (const [name, rules] of Object.entries(FLEETS)) {
    const times = repeat(5, (seed) =>
      time(() => refusalOf(() => new Gameboard(defineRules(rules)).placeShips(createRng(seed)))),
    );
    report(`An answer for ${name}, worst of 5`, ms(Math.max(...times)));
  }
  for (const side of [7, 10, 16]) {
    report(
      `100 bpg layouts on ${side}×${side}`,
      ms(time(() => differentArmadas({ rows: side, cols: side }, 100, createRng(1)))),
    );
  }
}
