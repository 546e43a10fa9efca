import { Gameboard, RULES } from 'battleships';
import { FleetEditor } from 'battleships/react';
import { useState, type ReactElement } from 'react';

export function Placing(): ReactElement {
  const [board] = useState(() => new Gameboard(RULES.atlantic));
  return <FleetEditor board={board} label="Harbour" style={{ maxWidth: 400 }} />;
}
