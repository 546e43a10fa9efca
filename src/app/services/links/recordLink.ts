import { Gameboard, Player, type BattleRecord, type BoardRecord } from 'battleships';
import { begun, type SavedGame } from '../../model/game.js';
import { encodeGame } from './gameLinks.js';

/** Whether a file holds what `Player.save` or `Gameboard.save` gave, sound or not. */
export function isRecord(file: unknown): file is BattleRecord | BoardRecord {
  return 'shots' in Object(file) && 'rules' in Object(file);
}

function gameIn(given: BattleRecord | BoardRecord): SavedGame {
  if (!('players' in given)) return { ...begun('', 'practice'), record: Gameboard.restore(given).save() };
  const [a, b] = Player.restore(given);
  return { ...begun('', 'pass'), names: [a.name, b.name], record: Player.save(a, b) };
}

/** The route at which a record is replayed and reviewed. One that is damaged or illegal is refused. */
export function routeToReplay(record: BattleRecord | BoardRecord): string {
  return `/replay/${encodeGame(gameIn(record))}`;
}
