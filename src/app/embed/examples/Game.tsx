import { Gameboard, Player, RULES, autoplay, describeShot } from 'battleships';
import { Board, usePlayer } from 'battleships/react';
import { useEffect, useState, type ReactElement } from 'react';

function newPlayer(name: string) {
  const board = new Gameboard(RULES.classic);
  board.placeShips();
  return new Player({ name, board });
}

export function Game(): ReactElement {
  const [[you, computer]] = useState(() => {
    const players = [newPlayer('You'), newPlayer('Computer')] as const;
    Player.pair(...players);
    return players;
  });
  useEffect(() => autoplay(computer, { delayMs: 400 }), [computer]);
  const { own, enemy, isMyTurn, winner, log } = usePlayer(you);
  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(270px, 1fr))', gap: 16 }}>
      <Board view={enemy} label="Enemy waters" disabled={!isMyTurn} onCellSelect={(at) => you.attack(at)} />
      <Board view={own} label="Your fleet" />
      <p role="status">{winner ? (winner === 'me' ? 'You win' : 'You lose') : describeShot(log.at(-1))}</p>
    </div>
  );
}
