// The script of a contest's report. It steps through the games that `contest/report/html.ts` wrote into the page.
import { parseFleet, parseSquares } from '../domain/grid/notation.js';
import { Player } from '../domain/Player.js';
import { battleRecord } from '../domain/records/battleRecord.js';
import type { BattleRecord } from '../domain/records/records.js';
import { defineRules } from '../domain/rules/rules.js';
import type { Rules } from '../domain/types.js';
import { describeResult } from '../domain/views/describeShot.js';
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
  return battleRecord({ rules, names, fleets: ships, first, shots: parseSquares(shots), resigned });
}

function wire(section: HTMLElement): void {
  const [chooser, slider] = [section.querySelector('select')!, section.querySelector('input')!];
  const chosen = (): Game => written.games[chooser.selectedIndex]!;

  function draw(): void {
    const { names, resigned } = chosen();
    const sides = Player.restore(recordOf(chosen())).map((player) => player.getSnapshot());
    const log = sides[0]!.log.slice(0, slider.valueAsNumber);
    section.querySelectorAll('battleships-board').forEach((board, side) => {
      const taken = log.filter(({ by }) => by === (side === 0 ? 'enemy' : 'me')).length;
      const label = `The fleet of ${names[side]}`;
      board.previousElementSibling!.textContent = label;
      board.setAttribute('label', label);
      board.view = { ...sides[side]!.own, shots: sides[side]!.own.shots.slice(0, taken) };
    });
    const [last, winner] = [log.at(-1), sides[0]!.winner === 'me' ? 0 : 1];
    const ending = resigned === null ? `${names[winner]} wins.` : `${names[resigned]} forfeits.`;
    section.querySelector('[role=status]')!.textContent = [
      last
        ? `Shot ${log.length}: ${names[last.by === 'me' ? 0 : 1]} fired at ${describeResult(last.shot, 'the')}.`
        : 'No shot yet.',
      log.length === sides[0]!.log.length ? ending : '',
    ].join(' ');
  }

  function open(): void {
    slider.max = String(parseSquares(chosen().shots).length);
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
