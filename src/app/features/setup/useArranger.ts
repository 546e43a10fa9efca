import { formatCoord, type Coord, type Gameboard, type OwnerView, type Placement } from 'battleships';
import { useGameboard, type ShipDrag } from 'battleships/react';
import { useState } from 'react';
import { cellAlong, covers, crosswise, heldAt, refusalOf, stepsBetween } from '../../../domain/internal.js';

/** The chosen ship: its place in the fleet, the square it is held by, and the way it will be set down. */
type Hand = {
  readonly index: number;
  readonly grip: number;
  readonly direction: Placement['direction'];
  /** A lifted ship follows the pointer or the focus, and goes to the next square chosen. */
  readonly state: 'resting' | 'lifted' | 'dragged';
};

/** The state and commands of the fleet editor. */
export type Arranger = {
  view: OwnerView;
  chosen: number | undefined;
  preview: { ship: Placement; legal: boolean } | null;
  /** What just happened, or why it did not. */
  message: string;
  lift(index: number): void;
  release(): void;
  rotate(): void;
  hover(at: Coord | null): void;
  select(at: Coord, byKeyboard: boolean): void;
  drag(drag: ShipDrag): void;
};

/** Where a ship lies, in words. */
export function describePlace(ship: Placement): string {
  const ends = [ship.at, cellAlong(ship, ship.length - 1)].map(formatCoord);
  return ship.length === 1 ? ends[0]! : ends.join(' to ');
}

/** Turns clicks, keys and drags into moves of a board's ships. The board decides what is legal. */
export function useArranger(board: Gameboard): Arranger {
  const view = useGameboard(board, 'owner');
  const [held, setHeld] = useState<(Hand & { board: Gameboard }) | null>(null);
  const [said, setSaid] = useState({ board, message: '' });
  const [over, setOver] = useState<Coord | null>(null);
  // A new board, after Shuffle or a change of rules, begins with empty hands.
  const hand = held?.board === board ? held : null;
  const setHand = (next: Hand | null): void => setHeld(next && { ...next, board });
  const say = (message: string): void => setSaid({ board, message });

  const shipOf = ({ index }: Hand): Required<Placement> => board.ownerView().ships[index]!;
  const placeOver = (holding: Hand, at: Coord): Placement =>
    heldAt({ ...shipOf(holding), direction: holding.direction }, holding.grip, at, view.rules);

  function grasp(at: Coord, state: Hand['state']): Hand | null {
    const index = view.ships.findIndex((ship) => covers(ship, at));
    const ship = view.ships[index];
    return ship ? { index, grip: stepsBetween(ship.at, at), direction: ship.direction, state } : null;
  }

  function attempt(holding: Hand, command: () => void): boolean {
    const refusal = refusalOf(command);
    say(refusal?.message ?? `${shipOf(holding).name} on ${describePlace(shipOf(holding))}.`);
    return !refusal;
  }

  function lift(lifted: Hand): void {
    setHand(lifted);
    say(`${shipOf(lifted).name} lifted. Choose its new square.`);
  }

  function setDown(holding: Hand, at: Coord): void {
    const moved = attempt(holding, () => board.moveShip(shipOf(holding), placeOver(holding, at)));
    if (moved) setHand({ ...holding, state: 'resting' });
    else if (holding.state === 'dragged') setHand(null);
    else setOver(null); // or the preview's words would hide the refusal
  }

  function turn(holding: Hand): void {
    const wanted = crosswise(holding.direction);
    const ship = shipOf(holding);
    const turned =
      holding.state !== 'dragged' &&
      ship.direction !== wanted &&
      attempt(holding, () => board.turnShip(cellAlong(ship, holding.grip)));
    // A ship in the air turns even where it has no room to land.
    if (!turned && holding.state !== 'resting') say(`${ship.name} will be set down ${wanted}ly.`);
    setHand(turned || holding.state !== 'resting' ? { ...holding, direction: wanted } : holding);
  }

  const ghost = hand && hand.state !== 'resting' && over ? placeOver(hand, over) : null;
  return {
    view,
    chosen: hand?.index,
    preview: ghost && { ship: ghost, legal: board.isShipMovable(shipOf(hand!), ghost) },
    message: said.board === board ? said.message : '',
    lift: (index) => lift(grasp(view.ships[index]!.at, 'lifted')!),
    release() {
      if (hand && hand.state !== 'resting')
        say(`${shipOf(hand).name} stays on ${describePlace(shipOf(hand))}.`);
      setHand(null);
    },
    rotate() {
      const pointedAt = !ghost && over ? grasp(over, 'resting') : null;
      turn(pointedAt ?? hand ?? grasp(view.ships[0]!.at, 'resting')!);
    },
    hover: setOver,
    select(at, byKeyboard) {
      const touched = grasp(at, 'resting');
      if (hand && (hand.state === 'lifted' || !touched)) setDown(hand, at);
      else if (!touched) say('Choose a ship first, then its new square.');
      else if (byKeyboard) lift({ ...touched, state: 'lifted' });
      else turn(touched);
    },
    drag({ phase, from, to }) {
      const holding = hand?.state === 'dragged' ? hand : grasp(from, 'dragged');
      setOver(phase === 'move' ? to : null);
      if (phase === 'drop' && holding) setDown(holding, to);
      else setHand(phase === 'move' ? holding : null);
      if (phase === 'cancel' && holding)
        say(`${shipOf(holding).name} stays on ${describePlace(shipOf(holding))}.`);
    },
  };
}
