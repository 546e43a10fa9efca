import { formatCoord, type LogEntry, type PlayerSnapshot, type Shot } from 'battleships';
import type { Phrase } from '../../../domain/support/phrase.js';
import { shipPhrase } from '../../../domain/views/shipPhrase.js';
import { t } from '../../../languages/current.js';
import type { OpponentId } from '../../../ai/roster.js';
import { greetings, type Remarks } from './cast.js';
import { VOICES, type Occasion } from './lines.js';

type Side = LogEntry['by'];

const MISSES_PER_REMARK = 4;

/**
 * What the two characters are saying after these shots. Each line is used once, and a character with none left
 * keeps quiet. It follows from the log and the seed, so a reload changes nothing.
 */
export function remarksAfter(
  log: readonly LogEntry[],
  winner: PlayerSnapshot['winner'],
  opponent: OpponentId,
  seed: number,
): Remarks {
  const voices = { me: VOICES.player, enemy: VOICES[opponent] };
  const remarks = greetings(opponent);
  const timesSaid: Record<string, number> = {};
  const latest: Partial<Record<Side, Phrase>> = {};
  const misses = { me: 0, enemy: 0 };
  const openHits = { me: 0, enemy: 0 };

  function say(side: Side, occasion: Occasion, shot?: Shot): void {
    const topic = `${side} ${occasion}`;
    const lines = voices[side][occasion]({
      square: shot ? formatCoord(shot.at) : '',
      ship: shot?.ship ? shipPhrase(shot.ship) : '',
    });
    const left = lines.length - (timesSaid[topic] = (timesSaid[topic] ?? 0) + 1);
    if (left < 0) return;
    // Go through the lines in order, starting at one that differs from game to game.
    latest[side] = lines[(left + seed) % lines.length];
    remarks.speaker = side;
  }

  for (const { by, shot } of log) {
    const target = by === 'me' ? 'enemy' : 'me';
    if (shot.result === 'miss') {
      if (misses[by]++ % MISSES_PER_REMARK === 0) say(by, 'miss', shot);
      continue;
    }
    const isFirstHit = openHits[by]++ === 0;
    openHits[by] -= shot.ship?.length ?? 0;
    say(by, shot.ship ? 'sank' : isFirstHit ? 'found' : 'again', shot);
    if (shot.ship || isFirstHit) say(target, shot.ship ? 'lost' : 'struck', shot);
    // A compact screen shows one speaker. When both have a line, show the opponent's.
    if (by === 'enemy') remarks.speaker = by;
  }
  if (winner) {
    for (const side of ['me', 'enemy'] as const) say(side, side === winner ? 'win' : 'lose');
  }
  // This runs at every shot, so only the lines that show are put into words.
  for (const side of ['me', 'enemy'] as const) if (latest[side]) remarks[side] = t(latest[side]);
  return remarks;
}
