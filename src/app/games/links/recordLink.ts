import { Player, type BattleRecord } from 'battleships';
import { begun } from '../game.js';
import { encodeGame } from './gameLinks.js';

/** Whether a file looks like what `Player.save` gives. It may still be damaged. */
export function isRecord(file: unknown): file is BattleRecord {
  return 'players' in Object(file) && 'shots' in Object(file);
}

/** The route at which a battle is replayed and reviewed. A record that is damaged or illegal is refused. */
export function routeToReplay(record: BattleRecord): string {
  const [a, b] = Player.restore(record);
  return `/replay/${encodeGame({ ...begun('', 'pass'), names: [a.name, b.name], record: Player.save(a, b) })}`;
}
