import { Gameboard, defineRules, describeShot, parseCoord, type Coord } from 'battleships';
import { Board, FleetEditor, useGameboard, type BoardSkin } from 'battleships/react';
import { useState, type ReactElement, type ReactNode } from 'react';

const onEach = (squares: readonly Coord[], drawing: ReactNode) =>
  squares.map(({ row, col }, i) => (
    <g key={i} transform={`translate(${col * 100} ${row * 100})`}>
      {drawing}
    </g>
  ));

const leaves = (
  <path d="M42 50Q8 46 8 16q30 4 34 34Q20 34 2 50q18 16 40 0Q8 54 8 84q30-4 34-34" fill="#256b35" />
);
const hole = (
  <>
    <ellipse cx={50} cy={54} rx={33} ry={25} fill="#a9784c" />
    <ellipse cx={50} cy={52} rx={23} ry={15} fill="#4a2f1b" />
  </>
);
const sprout = (
  <>
    {hole}
    <path d="M33 60q-2-20 17-20t17 20q-17 12-34 0" fill="#ff8a24" />
    <g transform="matrix(0 .8 .8 0 10 10)">{leaves}</g>
  </>
);
const paw = (
  <path d="M50 60h.1m-6 4h12M30 46h.1M42 33h.1M58 33h.1M70 46h.1" strokeWidth={14} stroke="#6b4423" />
);
const daisy = (
  <>
    <circle cx={50} cy={50} r={12} fill="#f5b800" />
    <circle cx={50} cy={50} r={13} fill="none" stroke="#fff" strokeWidth={12} strokeDasharray="0 13.6" />
  </>
);

// Each part is SVG, with 100 units to a square. Null draws nothing.
const garden: BoardSkin = {
  renderSea: ({ rows, cols }) =>
    Array.from({ length: rows * cols }, (_, i) => {
      const [row, col] = [Math.floor(i / cols), i % cols];
      const fill = (row + col) % 2 ? '#a5d46f' : '#b7df85';
      return <rect key={i} x={col * 100} y={row * 100} width={101} height={101} fill={fill} />;
    }),
  renderFrame: ({ rows, cols }, thickness) => (
    <rect
      x={-thickness / 2}
      y={-thickness / 2}
      width={cols * 100 + thickness}
      height={rows * 100 + thickness}
      rx={thickness / 2}
      fill="none"
      stroke="#a9784c"
      strokeWidth={thickness}
    />
  ),
  renderLand: (squares) => (
    <>
      {onEach(squares, <rect x={2} y={2} width={96} height={96} rx={34} fill="#efe6cf" />)}
      {onEach(squares, <rect x={8} y={8} width={84} height={84} rx={27} fill="#58b4dd" />)}
      {onEach(squares, <path d="M54 54l19-9a21 21 0 1 1-13-11z" fill="#2f8a4a" />)}
    </>
  ),
  renderSonar: (contacts, empty) => (
    <g strokeLinecap="round">
      {onEach(contacts.flat(), paw)}
      {onEach(empty, daisy)}
    </g>
  ),
  renderShip: ({ length }, { sunk }) => (
    <g stroke="#a8480a" strokeWidth={4} strokeLinecap="round" strokeLinejoin="round">
      {sunk && <rect x={3} y={6} width={length * 100 - 6} height={88} rx={40} fill="#7a5231" stroke="none" />}
      <g stroke="#b7df85" strokeWidth={2}>
        {leaves}
      </g>
      <path
        d={`M62 22Q${length * 80} 28 ${length * 100 - 10} 50Q${length * 80} 72 62 78a26 28 0 0 1 0-56`}
        fill="#ff8a24"
      />
      <path d={`M${length * 36} 26v16M${length * 52} 70v-14M${length * 68} 35v11`} />
    </g>
  ),
  renderMark: ({ result }, { latest }) => (
    <>
      {latest && (
        <rect x={4} y={4} width={92} height={92} rx={16} fill="none" stroke="#fff" strokeWidth={5} />
      )}
      {result === 'miss' && hole}
      {result === 'hit' && sprout}
    </>
  ),
  renderReach: (_, squares) => onEach(squares, <circle cx={50} cy={50} r={40} fill="#fff" opacity={0.5} />),
  renderEffect: () => null,
};

const outlines = {
  '--battleships-ink': '#3b2412',
  '--battleships-last-shot': '#6b4423',
  '--battleships-contour': '#256b35',
  '--battleships-hit': '#b3261e',
};

const rules = defineRules({
  rows: 6,
  cols: 7,
  fleet: [4, 3, 2].map((length) => ({ length, name: 'Carrot' })),
  islands: ['F2', 'G2', 'B5'].map(parseCoord),
  weapons: { sonar: 1 },
});
const sniffAt = (at: Coord) => ({ ...at, weapon: 'sonar' as const });

function newGarden() {
  const board = new Gameboard(rules);
  board.placeShip({ length: 3, at: parseCoord('B2'), direction: 'horizontal' });
  board.placeShip({ length: 2, at: parseCoord('G5'), direction: 'vertical' });
  board.placeShip({ length: 4, at: parseCoord('D3'), direction: 'vertical' });
  for (const label of ['A1', 'B2', 'C2', 'D2', 'F3', 'D4']) board.receiveAttack(parseCoord(label));
  for (const label of ['A4', 'G6']) board.receiveMove(sniffAt(parseCoord(label)));
  return board;
}

export function Garden(): ReactElement {
  const [[theirs, mine]] = useState(() => [newGarden(), new Gameboard(rules)] as const);
  const [isSniffing, setSniffing] = useState(false);
  const [news, setNews] = useState('');
  const view = useGameboard(theirs, 'opponent');
  function select(at: Coord) {
    const move = isSniffing ? sniffAt(at) : at;
    if (theirs.reachOf(move).length === 0) return;
    const { shots, contact } = theirs.receiveMove(move);
    setNews(describeShot(shots[0]) || (contact ? 'A scent!' : 'No scent.'));
  }
  return (
    <div style={{ display: 'grid', gap: 12, maxWidth: 440, ...outlines }}>
      <Board
        {...garden}
        view={view}
        label="Their garden"
        disabled={view.afloat.length === 0}
        reach={isSniffing ? sniffAt : undefined}
        onCellSelect={select}
      />
      <label>
        <input type="checkbox" checked={isSniffing} onChange={() => setSniffing(!isSniffing)} /> Sniff first
      </label>
      <p role="status" style={{ minHeight: '1.5em' }}>
        {news}
      </p>
      <FleetEditor {...garden} board={mine} label="Your garden" />
    </div>
  );
}
