import { coordAt, formatCoord, indexOf, isOnGrid } from './grid/coords.js';
import { cellAlong, indexPlacement } from './grid/placements.js';
import { affordableWeapons, areasOf, WEAPONS } from './rules/weapons.js';
import { pickTarget } from './support/rng.js';
import type { Coord, GridSize, Move, OpponentView, Placement, Rng, Strategy } from './types.js';
import {
  orAnyUntried,
  placementsWithRoom,
  squaresWithRoom,
  targetStateOf,
  type NamedShips,
  type TargetState,
} from './views/targetState.js';
import { sunkShips } from './views/views.js';

/** Hits that seem to be one ship, and the squares beside them. Labels are in lower case, such as 'c3'. */
export type FoundShip = {
  readonly coordinates: readonly string[];
  readonly shipSunk: boolean;
  readonly neighbors: readonly { readonly mark: string; readonly tried: boolean }[];
};

type Direction = Placement['direction'];
/** Hits in the order they were scored, and the ways in which their ship may run. */
type Lead = { readonly hits: readonly number[]; readonly directions: readonly Direction[] };
type Step = { readonly hit: number; readonly neighbour: number };

const BOTH_WAYS: readonly Direction[] = ['vertical', 'horizontal'];

function beside(square: number, direction: Direction, size: GridSize): number[] {
  const at = coordAt(square, size);
  return [cellAlong({ at, direction }, -1), cellAlong({ at, direction }, 1)]
    .filter((neighbour) => isOnGrid(neighbour, size))
    .map((neighbour) => indexOf(neighbour, size));
}

/** Each hit's neighbours (up, down, left, right), less the lead's own earlier hits. */
function stepsOf({ hits, directions }: Lead, size: GridSize): Step[] {
  return hits.flatMap((hit, i) =>
    directions
      .flatMap((direction) => beside(hit, direction, size))
      .filter((neighbour) => !hits.slice(0, i).includes(neighbour))
      .map((neighbour) => ({ hit, neighbour })),
  );
}

/** Makes the test of a step: its square is untried, and a ship afloat could cover it together with the hit. */
function worthTrying(targetState: TargetState): (step: Step) => boolean {
  const places = placementsWithRoom(targetState);
  return ({ hit, neighbour }) =>
    !targetState.wounds.includes(neighbour) &&
    !targetState.pending.includes(neighbour) &&
    places.some(({ squares }) => squares.includes(hit) && squares.includes(neighbour));
}

/** Where only one ship has the name that some hits gave, they are all on it, however far apart. */
function leadByName(ships: NamedShips | undefined, size: GridSize): Lead | undefined {
  if (ships?.count !== 1 || ships.wounds.length < 2) return undefined;
  const [first, second] = ships.wounds.map((wound) => coordAt(wound, size));
  return { hits: ships.wounds, directions: [first!.row === second!.row ? 'horizontal' : 'vertical'] };
}

/** Groups the wounds into lines that can still be extended. The rest are followed one by one, both ways. */
function openLeads({ wounds, rules, named }: TargetState, isWorthTrying: (step: Step) => boolean): Lead[] {
  const unclaimed = new Set(wounds);
  const lineThrough = (wound: number, direction: Direction): Lead => {
    const line = new Set([wound]);
    for (const square of line) {
      for (const next of beside(square, direction, rules))
        if (unclaimed.has(next) && named.get(next) === named.get(wound)) line.add(next);
    }
    return { hits: wounds.filter((square) => line.has(square)), directions: [direction] };
  };
  const leads: Lead[] = [];
  for (const wound of unclaimed) {
    const [oldestLine] = BOTH_WAYS.map((direction) => lineThrough(wound, direction))
      .filter((line) => line.hits.length > 1 && stepsOf(line, rules).some(isWorthTrying))
      .sort((a, b) => wounds.indexOf(a.hits[1]!) - wounds.indexOf(b.hits[1]!));
    const lead = leadByName(named.get(wound), rules) ??
      oldestLine ?? { hits: [wound], directions: BOTH_WAYS };
    for (const hit of lead.hits) unclaimed.delete(hit);
    leads.push(lead);
  }
  return leads;
}

/** The ships found so far, in the order they were first hit. It follows from the view, whoever chose the shots. */
export function findShips(view: OpponentView): readonly FoundShip[] {
  const { rules } = view;
  const targetState = targetStateOf(view);
  const fired = view.shots.map((shot) => indexOf(shot.at, rules));
  const mark = (square: number): string => formatCoord(coordAt(square, rules)).toLowerCase();

  const wrecks = sunkShips(view.shots).map((ship) => {
    const { squares } = indexPlacement(ship, rules);
    const hits = fired.filter((square) => squares.includes(square));
    // The sinking shot adds no neighbours.
    return {
      hits,
      shipSunk: true,
      steps: stepsOf({ hits: hits.slice(0, -1), directions: [ship.direction] }, rules),
    };
  });
  const wounded = openLeads(targetState, worthTrying(targetState)).map((lead) => ({
    hits: lead.hits,
    shipSunk: false,
    steps: stepsOf(lead, rules),
  }));
  return [...wrecks, ...wounded]
    .sort((a, b) => fired.indexOf(a.hits[0]!) - fired.indexOf(b.hits[0]!))
    .map(({ hits, shipSunk, steps }) => ({
      coordinates: hits.map(mark),
      shipSunk,
      neighbors: [...new Set(steps.map((step) => step.neighbour))].map((square) => ({
        mark: mark(square),
        tried: fired.includes(square),
      })),
    }));
}

/** The first neighbour of a wounded ship that is worth a shot, if a ship is wounded. */
export function nextNeighbour(targetState: TargetState): Coord | undefined {
  if (targetState.wounds.length === 0) return undefined;
  const isWorthTrying = worthTrying(targetState);
  const step = openLeads(targetState, isWorthTrying)
    .flatMap((lead) => stepsOf(lead, targetState.rules))
    .find(isWorthTrying);
  return step && coordAt(step.neighbour, targetState.rules);
}

/** The squares of the oldest contact where a ship afloat still fits, if there is a contact. */
export function squaresOfContact(targetState: TargetState): number[] | undefined {
  const [contact] = targetState.contacts;
  return contact && squaresWithRoom(targetState).filter((square) => contact.includes(square));
}

/** The rules' first weapon, aimed to reach most of these squares. There is no move if the side cannot pay for it. */
export function searchByWeapon(view: OpponentView, squares: readonly number[], rng: Rng): Move | undefined {
  const { rules } = view;
  const weapon = WEAPONS.find((name) => rules.weapons?.[name]);
  if (!weapon || !affordableWeapons(view).includes(weapon)) return undefined;
  const wanted = new Set(squares);
  const areas = areasOf(weapon, rules);
  const reached = areas.map((area) => area.squares.filter((square) => wanted.has(square)).length);
  const most = Math.max(...reached);
  const best = areas.filter((_, i) => reached[i] === most).map(({ aim }) => aim);
  return most > 0 ? pickTarget(best, rng) : undefined;
}

/** Follows a wounded ship's neighbours, or else a contact. With neither it searches by a weapon if it can, or fires at random where a ship fits. */
export const shootByFoundShips: Strategy = (view, rng) => {
  const targetState = targetStateOf(view);
  const neighbour = nextNeighbour(targetState);
  if (neighbour) return neighbour;
  const contact = squaresOfContact(targetState);
  if (contact) return coordAt(pickTarget(contact, rng), view.rules);
  const squares = orAnyUntried(squaresWithRoom(targetState), view);
  return searchByWeapon(view, squares, rng) ?? coordAt(pickTarget(squares, rng), view.rules);
};
