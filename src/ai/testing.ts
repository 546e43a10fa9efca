import { createRng, Player, type OpponentView } from '../domain/index.js';
import { boardWithFleet, shuffledBoard } from '../domain/records/fleets.js';
import { cells } from '../domain/support/testing.js';
import { sonarFindings } from '../domain/views/sonar.js';
import { captain } from './strategies.js';
import { aimAnywhere } from './weapons/aimAnywhere.js';

/** The odds by listing every layout that agrees with the view: slow, obvious, and sharing no code with the source. */
export function bruteForceOdds({ rules, shots, afloat, moves = [] }: Omit<OpponentView, 'kind'>) {
  const { rows, cols } = rules;
  const bit = ({ row, col }) =>
    row < 0 || col < 0 || row >= rows || col >= cols ? 0n : 1n << BigInt(row * cols + col);
  const maskOf = (squares) => squares.reduce((mask, square) => mask | bit(square), 0n);
  const near = ({ row, col }) =>
    [-1, 0, 1].flatMap((r) => [-1, 0, 1].map((c) => ({ row: row + r, col: col + c })));
  const reachOf = (squares) => maskOf(rules.shipsMayTouch ? squares : squares.flatMap(near));
  const wrecks = shots.flatMap((shot) => (shot.ship ? cells(shot.ship) : []));
  const wounds =
    maskOf(shots.filter((shot) => shot.result === 'hit').map((shot) => shot.at)) & ~maskOf(wrecks);
  // What each use of the sonar listened to: its squares that were untried at the time.
  const heard = (contact) =>
    moves.flatMap((made, i) => {
      const tried = maskOf(moves.slice(0, i).flatMap((earlier) => earlier.shots.map((shot) => shot.at)));
      return made.contact === contact ? maskOf(near(made.move)) & ~tried : [];
    });
  const contacts = heard(true).filter((mask) => !(mask & maskOf(wrecks)));
  const closed =
    heard(false).reduce((all, mask) => all | mask, maskOf(rules.islands ?? [])) |
    reachOf(wrecks) |
    maskOf(shots.filter((shot) => shot.result === 'miss').map((shot) => shot.at));
  const naming = (test) =>
    maskOf(shots.filter(({ struck }) => struck && test(struck)).map((shot) => shot.at));
  const places = afloat.map(({ length, name }) =>
    [...Array(rows * cols).keys()]
      .flatMap((i) =>
        ['horizontal', 'vertical']
          .slice(0, length)
          .map((direction) => cells({ length, direction, at: { row: Math.floor(i / cols), col: i % cols } })),
      )
      .filter((squares) => squares.every(bit))
      .map((squares) => ({ squares, mask: maskOf(squares), reach: reachOf(squares), layouts: 0 }))
      .filter(({ mask }) => !(mask & closed) && mask & ~wounds)
      .filter(({ mask }) => !(mask & naming((ship) => ship.name !== name || ship.length !== length))),
  );
  function count(ship, covered, reach) {
    if (ship === places.length)
      return wounds & ~covered || contacts.some((mask) => !(mask & covered)) ? 0 : 1;
    let total = 0;
    for (const place of places[ship]) {
      if (place.mask & reach) continue;
      const layouts = count(ship + 1, covered | place.mask, reach | place.reach);
      place.layouts += layouts;
      total += layouts;
    }
    return total;
  }
  const total = count(0, 0n, 0n);
  const odds = Array.from({ length: rows }, () => Array(cols).fill(0));
  for (const { squares, layouts } of places.flat())
    for (const { row, col } of squares) odds[row][col] += layouts / total;
  for (const { at } of shots) odds[at.row][at.col] = 0;
  return odds;
}

export const worstGap = (a, b) =>
  Math.max(...a.flatMap((line, row) => line.map((value, col) => Math.abs(value - b[row][col]))));

/** The share of whole games that the first side wins. Each side gives its tactics, from its enemy's past games. */
export function shareWon(rules, sides, games, seed = '') {
  const pasts = [[], []];
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const players = sides.map((tactics, side) => {
      const { strategy, place } = tactics(pasts[side]);
      const rng = createRng(`fleet ${side} of ${game} ${seed}`);
      const board = place ? boardWithFleet(rules, place(rules, rng)) : shuffledBoard(rules, rng);
      return new Player({ name: `Side ${side}`, board, strategy, seed: `${side} of ${game} ${seed}` });
    });
    Player.pair(players[game % 2], players[1 - (game % 2)]);
    while (players.some((player) => player.isMyTurn))
      players.find((player) => player.isMyTurn).shootTheEnemy();
    players.forEach((player, side) => {
      const { own, revealed } = player.getSnapshot();
      pasts[side].push({ fleet: revealed.ships, shots: own.shots.map(({ at }) => at) });
    });
    if (players[0].getSnapshot().winner === 'me') wins++;
  }
  return wins / games;
}

/** Every view of a game by someone who uses the sonar anywhere, up to so many open contacts, and never heeds it. */
export function heedlessGame(rules, seed, mostContacts = 3): OpponentView[] {
  const rng = createRng(`heedless ${seed}`);
  const player = Player.oneSided(shuffledBoard(rules, rng));
  const views: OpponentView[] = [];
  while (player.isMyTurn) {
    const view = player.getSnapshot().enemy;
    views.push(view);
    const ping = sonarFindings(view).contacts.length < mostContacts && aimAnywhere(view, 'sonar', rng);
    player.use(ping || captain({ ...view, moves: undefined, charges: 0 }, rng));
  }
  return views;
}
