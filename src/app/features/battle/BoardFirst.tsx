import { createContext, use, useDeferredValue, type ReactElement, type ReactNode } from 'react';

const UrgentBoard = createContext<ReactNode>(null);

type BoardFirstProps = {
  /** Drawn wherever the children have a `BoardSlot`. */
  board: ReactNode;
  /** Changes with every shot or aim. Other changes, such as a switch, are drawn at once. */
  move: string;
  /** They can be a move behind, so any handler of theirs that depends on the move goes through `useLatest`. */
  children: ReactNode;
};

/** Shows a move on the board first, and redraws all around it afterwards: a slow phone cannot do both in a frame. */
export function BoardFirst({ board, move, children }: BoardFirstProps): ReactElement {
  const asBefore = useDeferredValue(children);
  const isShown = useDeferredValue(move) === move;
  return <UrgentBoard value={board}>{isShown ? children : asBefore}</UrgentBoard>;
}

/** The place of `BoardFirst`'s board. */
export function BoardSlot(): ReactNode {
  return use(UrgentBoard);
}
