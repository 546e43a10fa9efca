import type { ReactElement } from 'react';
import type { Placement } from '../../domain/types.js';
import { Hull, Sprite } from '../art/Hull.js';
import type { BoardSkin } from '../skin.js';

type LooseShipProps = { ship: Required<Placement>; direction: Placement['direction']; skin: BoardSkin };

/** A ship that is off the board, in the tray or in the hand. It is drawn from (0, 0), as the skin has it. */
export function LooseShip({ ship, direction, skin }: LooseShipProps): ReactElement {
  const here = { ...ship, at: { row: 0, col: 0 }, direction };
  const custom = skin.renderShip?.(ship, { sunk: false });
  return custom === undefined ? <Hull ship={here} /> : <Sprite ship={here}>{custom}</Sprite>;
}
