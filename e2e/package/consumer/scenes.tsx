// A stranger's app. It is copied outside the checkout, type-checked against the packed types, and bundled.
import { Gameboard, RULES, createRng, defineRules, formatCoord, type Coord } from 'battleships';
import { Board, FleetEditor, useGameboard, type BoardProps } from 'battleships/react';
import { BattleshipsGame, BattleshipsPuzzle } from 'battleships/widgets';
import { useState, type ReactElement } from 'react';
// @ts-expect-error It is plain JavaScript, as the types of styled-components need Node's, and ours must not.
import { InShadow } from './InShadow.jsx';
import { App } from './recipe.js';
import { Game } from './readme.js';

function Waters({ side = 'opponent', ...props }: Partial<BoardProps> & { side?: 'owner' | 'opponent' }) {
  const [board] = useState(() => {
    const made = new Gameboard(RULES.classic);
    made.placeShip({ length: 5, at: { row: 1, col: 1 }, direction: 'horizontal' });
    made.placeShips(createRng(1));
    return made;
  });
  const fire = (at: Coord) => board.receiveAttack(at);
  return <Board view={useGameboard(board, side)} label="Waters" onCellSelect={fire} {...props} />;
}

function Dragged() {
  const [dropped, setDropped] = useState('');
  return (
    <>
      <Waters
        side="owner"
        style={{ width: 400 }}
        onShipDrag={({ phase, ship, from, to }) =>
          phase === 'drop' && setDropped(`${ship.name} ${formatCoord(from)} ${formatCoord(to)}`)
        }
      />
      <output>{dropped}</output>
    </>
  );
}

function Widgets() {
  const [heard, setHeard] = useState<string[]>([]);
  const hear = (news: string) => setHeard((before) => [...before, news]);
  return (
    <>
      <BattleshipsGame opponent="admiral" rules="mediterranean" onEnd={({ winner }) => hear(winner)} />
      <BattleshipsPuzzle size={6} grade="easy" onSolve={() => hear('solved')} />
      <output>{heard.join(', ')}</output>
    </>
  );
}

function Editor() {
  const [board] = useState(() => new Gameboard(defineRules({ rows: 5, cols: 5, fleet: [3] })));
  return <FleetEditor board={board} label="Waters" style={{ width: 300 }} />;
}

const Shadowed = () => (
  <InShadow>
    <Waters side="owner" style={{ width: 400, '--battleships-water': 'lightcyan' }} />
  </InShadow>
);

export const SCENES: Record<string, () => ReactElement> = {
  readme: Game,
  recipe: App,
  shadow: Shadowed,
  one: () => <Waters />,
  owner: () => <Waters side="owner" />,
  dragged: Dragged,
  editor: Editor,
  widgets: Widgets,
  hundred: () => (
    <div style={{ display: 'grid', gridTemplateColumns: 'repeat(5, 1fr)' }}>
      {Array.from({ length: 100 }, (_, i) => (
        <Waters key={i} label={`Board ${i + 1}`} />
      ))}
    </div>
  ),
};

// @ts-expect-error The types are real: a board needs a view.
export const incomplete = <Board label="No view" />;
