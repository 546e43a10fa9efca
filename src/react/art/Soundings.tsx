import type { ReactNode } from 'react';
import { coordAt } from '../../domain/grid/coords.js';
import type { Coord, OpponentView } from '../../domain/types.js';
import { sonarFindings } from '../../domain/views/sonar.js';
import { orUsual, type BoardSkin } from '../skin.js';
import { coastOf } from './coast.js';
import { COLOURS } from './colours.js';

const ECHO = 'm0-8 8 8-8 8-8-8zm-16-7a22 22 0 0 0 0 30m32 0a22 22 0 0 0 0-30';

const onEach = (squares: readonly Coord[], sign: string): string =>
  squares.map(({ row, col }) => `M${col * 100 + 50} ${row * 100 + 50}${sign}`).join('');

type SoundingsProps = { view: Pick<OpponentView, 'rules' | 'moves'>; skin: BoardSkin };

/** What the sonar has found: a line round each contact with an echo on its squares, and a dot on empty water. */
export function Soundings({ view, skin }: SoundingsProps): ReactNode {
  const findings = sonarFindings(view);
  const placesOf = (squares: Iterable<number>): Coord[] => [...squares].map((i) => coordAt(i, view.rules));
  const [contacts, empty] = [findings.contacts.map(placesOf), placesOf(findings.empty)];
  return orUsual(
    skin.renderSonar?.(contacts, empty),
    <g strokeLinecap="round" strokeLinejoin="round">
      <path d={onEach(empty, 'm-50-50h100v100h-100z')} opacity={0.45} style={{ fill: COLOURS.searched }} />
      <path d={onEach(empty, 'h0')} strokeWidth={10} style={{ stroke: COLOURS.miss }} />
      {contacts.map((squares, i) => (
        <g key={i} data-contact="" style={{ fill: COLOURS.contour, stroke: COLOURS.contour }}>
          <path d={coastOf(squares, 5, 0)} fillOpacity={0.17} strokeWidth={5} />
          <path d={onEach(squares, ECHO)} fillOpacity={0} strokeWidth={3.5} />
        </g>
      ))}
    </g>,
  );
}
