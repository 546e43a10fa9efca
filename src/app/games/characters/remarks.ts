import { formatCoord, type LogEntry, type PlayerSnapshot, type Shot } from 'battleships';
import type { Phrase } from '../../../domain/support/phrase.js';
import type { MoveEntry } from '../../../domain/types.js';
import { shipPhrase } from '../../../domain/views/shipPhrase.js';
import { t } from '../../../languages/current.js';
import type { OpponentId } from '../../../ai/roster.js';
import { greetings, type Remarks } from './cast.js';
import { VOICES, type Occasion } from './lines.js';

type Side = LogEntry['by'];

const MISSES_PER_REMARK = 4;

/**
 * What the two characters are saying after these moves. Each line is used once, and a character with none left
 * keeps quiet. It follows from the moves and the seed, so a reload changes nothing.
 */
export function remarksAfter(
  moves: readonly MoveEntry[],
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

  function sayOfHit(by: Side, target: Side, shot: Shot): void {
    const isFirstHit = openHits[by]++ === 0;
    openHits[by] -= shot.ship?.length ?? 0;
    say(by, shot.ship ? 'sank' : isFirstHit ? 'found' : 'again', shot);
    if (shot.ship || isFirstHit) say(target, shot.ship ? 'lost' : 'struck', shot);
    // A compact screen shows one speaker. When both have a line, show the opponent's.
    if (by === 'enemy') remarks.speaker = by;
  }

  for (const { by, move, shots, contact } of moves) {
    const target = by === 'me' ? 'enemy' : 'me';
    const hits = shots.filter(({ result }) => result !== 'miss');
    for (const shot of hits) sayOfHit(by, target, shot);
    if (!move.weapon) {
      if (hits.length === 0 && misses[by]++ % MISSES_PER_REMARK === 0) say(by, 'miss', shots[0]);
    } else if (!hits.some(({ ship }) => ship)) {
      const reply = contact ? 'heard' : shots.length > 0 && hits.length === 0 && 'spared';
      // The opponent speaks last, so that a compact screen shows its line.
      if (by === 'me') say(by, move.weapon);
      if (reply) say(target, reply);
      if (by === 'enemy') say(by, move.weapon);
    }
  }
  if (winner) {
    for (const side of ['me', 'enemy'] as const) say(side, side === winner ? 'win' : 'lose');
  }
  // This runs at every shot, so only the lines that show are put into words.
  for (const side of ['me', 'enemy'] as const) if (latest[side]) remarks[side] = t(latest[side]);
  return remarks;
}
