// The script of a contest's report. It steps through the games that `contest/report/html.ts` wrote into the page.
import { formatCoord } from '../domain/grid/coords.js';
import { parseFleet, parseMoves } from '../domain/grid/notation.js';
import { Player } from '../domain/Player.js';
import { battleRecord } from '../domain/records/battleRecord.js';
import type { BattleRecord } from '../domain/records/records.js';
import { defineRules } from '../domain/rules/rules.js';
import { scoreIn } from '../domain/rules/turns.js';
import type { MoveMade, Rules } from '../domain/types.js';
import { describeResult } from '../domain/views/describeShot.js';
import { movesIn } from '../domain/views/moves.js';
import { viewAfterMoves, withShips } from '../domain/views/views.js';
import './index.js';

type Game = Pick<BattleRecord, 'first' | 'resigned'> & {
  game: number;
  names: string[];
  fleets: string[];
  shots: string;
};

const written: { rules: Rules; games: Game[] } = JSON.parse(document.getElementById('games')!.textContent);

function recordOf({ names, fleets, shots, first, resigned }: Game): BattleRecord {
  const rules = defineRules(written.rules);
  const ships = fleets.map((fleet) => parseFleet(fleet, rules));
  return battleRecord({ rules, names, fleets: ships, first, shots: parseMoves(shots), resigned });
}

/** "fired at C7: hit", or "fired a barrage at C7. C6: hit". */
function describeMove({ move, shots, contact }: MoveMade): string {
  if (!move.weapon) return `fired at ${describeResult(shots[0]!, 'the')}`;
  const square = formatCoord(move);
  if (move.weapon === 'sonar') return `used sonar at ${square}: ${contact ? 'contact' : 'no contact'}`;
  const fired = `fired a ${move.weapon} ${move.heading ? `${move.heading} from` : 'at'} ${square}`;
  const hits = shots.filter(({ result }) => result !== 'miss').map((hit) => describeResult(hit, 'the'));
  return hits.length > 0 ? [fired, ...hits].join('. ') : `${fired}: no hit`;
}

function setUpReplays(section: HTMLElement): void {
  const [chooser, slider] = [section.querySelector('select')!, section.querySelector('input')!];
  const chosen = (): Game => written.games[chooser.selectedIndex]!;

  function draw(): void {
    const { names, resigned } = chosen();
    const sides = Player.restore(recordOf(chosen())).map((player) => player.getSnapshot());
    const { rules } = sides[0]!.own;
    const all = movesIn(sides[0]!);
    const made = all.slice(0, slider.valueAsNumber);
    const waters = ['enemy', 'me'].map((firing) =>
      viewAfterMoves(
        rules,
        made.filter(({ by }) => by === firing),
      ),
    );
    section.querySelectorAll('battleships-board').forEach((board, side) => {
      const label = `The fleet of ${names[side]}`;
      board.previousElementSibling!.textContent = label;
      board.setAttribute('label', label);
      board.view = withShips(waters[side]!, sides[side]!.own.ships);
    });
    const [last, winner] = [made.at(-1), sides[0]!.winner === 'me' ? 0 : 1];
    const ending = resigned === null ? `${names[winner]} wins.` : `${names[resigned]} forfeits.`;
    const mover = last?.by === 'me' ? 0 : 1;
    const count = rules.weapons ? `Turn ${scoreIn(waters[1 - mover]!)}` : `Shot ${made.length}`;
    section.querySelector('[role=status]')!.textContent = [
      last ? `${count}: ${names[mover]} ${describeMove(last)}.` : 'No shot yet.',
      made.length === all.length ? ending : '',
    ].join(' ');
  }

  function open(): void {
    slider.max = String(parseMoves(chosen().shots).length);
    slider.value = '0';
    draw();
  }

  function save(): void {
    const href = `data:application/json,${encodeURIComponent(JSON.stringify(recordOf(chosen())))}`;
    Object.assign(document.createElement('a'), {
      href,
      download: `game-${chooser.selectedIndex + 1}.json`,
    }).click();
  }

  for (const { names, game } of written.games)
    chooser.add(new Option(`${names.join(' against ')}, game ${game}`));
  chooser.addEventListener('change', open);
  slider.addEventListener('input', draw);
  section.querySelector('[data-save]')!.addEventListener('click', save);
  for (const button of section.querySelectorAll<HTMLElement>('[data-by]'))
    button.addEventListener('click', () => {
      slider.stepUp(Number(button.dataset.by));
      draw();
    });
  open();
}

const replays = document.getElementById('replays');
if (replays) setUpReplays(replays);
