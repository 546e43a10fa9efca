import type { CSSProperties, ReactElement } from 'react';
import { stepsBetween } from '../../domain/grid/coords.js';
import { areaOf } from '../../domain/rules/weapons.js';
import type { MoveMade, Waters } from '../../domain/types.js';
import { COLOURS } from './colours.js';
import { delayOf, landingsOf, SHELL_MS, torpedoMs } from './landing.js';
import { aiming, TORPEDO } from './Torpedo.js';

type StrikeProps = { made: MoveMade; waters: Waters };

function TorpedoRun({ made: { move, shots }, waters }: StrikeProps): ReactElement {
  const hit = shots.find(({ result }) => result !== 'miss');
  const squares = hit ? stepsBetween(move, hit.at) + 1 : areaOf(move, waters).length;
  const run = squares * 100;
  const timing = { '--_run': `${run}px`, '--_time': `${torpedoMs(squares, waters)}ms` };
  return (
    <g transform={`${aiming(move)} translate(-100)`} style={timing as CSSProperties}>
      <g transform="translate(50)">
        <path
          data-wake=""
          d={`M0-26L${run - 50} 0 0 26M0-9L${run - 50} 0 0 9`}
          strokeWidth={3}
          fillOpacity={0.7}
          style={{ fill: COLOURS.hull, stroke: COLOURS.contour }}
        />
      </g>
      <g data-torpedo="">{TORPEDO}</g>
    </g>
  );
}

function SonarRings({ made }: StrikeProps): ReactElement {
  return (
    <g transform={aiming(made.move)} style={{ fill: COLOURS.contour, stroke: COLOURS.contour }}>
      {[0, 150, 300].map((ms) => (
        <circle key={ms} data-ring="" r={170} strokeWidth={9} fillOpacity={0.12} style={delayOf(ms)} />
      ))}
    </g>
  );
}

function FallingShells({ made, waters }: StrikeProps): ReactElement {
  return (
    <g style={{ fill: COLOURS.ink }}>
      {landingsOf(made, waters).map(({ at, ms }) => (
        <g key={ms} transform={aiming(at)}>
          <circle data-shell="" r={9} style={delayOf(ms - SHELL_MS)} />
        </g>
      ))}
    </g>
  );
}

const DRAWINGS = { torpedo: TorpedoRun, sonar: SonarRings, barrage: FallingShells };

/** A weapon on its way. The grid's styles animate it once, and hide it before and after. */
export function Strike(props: StrikeProps): ReactElement {
  const weapon = props.made.move.weapon!;
  const Drawing = DRAWINGS[weapon];
  return (
    <g data-strike={weapon}>
      <Drawing {...props} />
    </g>
  );
}
