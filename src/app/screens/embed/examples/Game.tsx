import { Gameboard, Player, RULES, autoplay } from 'battleships';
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
  const { own, enemy, isMyTurn, winner } = usePlayer(you);
  return (
    <div style={{ display: 'grid', gridTemplateColumns: '2fr 3fr', gap: 16 }}>
      <Board view={own} label="Your fleet" />
      <Board view={enemy} label="Enemy waters" disabled={!isMyTurn} onCellSelect={(at) => you.attack(at)} />
      <p role="status">{winner && (winner === 'me' ? 'You win' : 'You lose')}</p>
    </div>
  );
}
