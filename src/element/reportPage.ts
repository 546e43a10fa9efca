// The script of a contest's report. It steps through the games that `contest/report/html.ts` wrote into the page.
import { formatCoord } from '../domain/grid/coords.js';
import { parseFleet, parseMoves } from '../domain/grid/notation.js';
import { Player } from '../domain/Player.js';
import { battleRecord } from '../domain/records/battleRecord.js';
import type { BattleRecord } from '../domain/records/records.js';
import { defineRules } from '../domain/rules/rules.js';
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

function describeMove({ move, shots, contact }: MoveMade): string {
  const results = shots.map((shot) => describeResult(shot, 'the')).join(', ');
  if (!move.weapon) return `fired at ${results}`;
  const square = formatCoord(move);
  if (move.weapon === 'sonar') return `used sonar at ${square}: ${contact ? 'contact' : 'nothing'}`;
  const aim = move.heading ? `${move.heading} from` : 'at';
  return `fired a ${move.weapon} ${aim} ${square}. ${results}`;
}

function wire(section: HTMLElement): void {
  const [chooser, slider] = [section.querySelector('select')!, section.querySelector('input')!];
  const chosen = (): Game => written.games[chooser.selectedIndex]!;

  function draw(): void {
    const { names, resigned } = chosen();
    const sides = Player.restore(recordOf(chosen())).map((player) => player.getSnapshot());
    const moves = movesIn(sides[0]!);
    const log = moves.slice(0, slider.valueAsNumber);
    section.querySelectorAll('battleships-board').forEach((board, side) => {
      const taken = log.filter(({ by }) => by === (side === 0 ? 'enemy' : 'me'));
      const label = `The fleet of ${names[side]}`;
      board.previousElementSibling!.textContent = label;
      board.setAttribute('label', label);
      const { rules, ships } = sides[side]!.own;
      board.view = withShips(viewAfterMoves(rules, taken), ships);
    });
    const [last, winner] = [log.at(-1), sides[0]!.winner === 'me' ? 0 : 1];
    const ending = resigned === null ? `${names[winner]} wins.` : `${names[resigned]} forfeits.`;
    section.querySelector('[role=status]')!.textContent = [
      last
        ? `${written.rules.weapons ? 'Move' : 'Shot'} ${log.length}: ${names[last.by === 'me' ? 0 : 1]} ${describeMove(last)}.`
        : 'No shot yet.',
      log.length === moves.length ? ending : '',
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
if (replays) wire(replays);
