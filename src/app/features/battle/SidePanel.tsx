import type { PlayerSnapshot } from 'battleships';
import type { ReactElement } from 'react';
import { Caption, HeadingRow, Note, Stack } from '../../ui/controls.js';
import { useCompact } from '../../ui/media.js';
import { Fleet } from '../boards/Fleet.js';
import { Side } from './BattleLayout.js';
import { LastShots, Log } from './Log.js';
import { Summary } from './Summary.js';

type SidePanelProps = {
  snapshot: PlayerSnapshot;
  ownAfloat: number;
  hint?: string;
  onTime?: boolean;
};

/** The enemy's fleet and the log, or on a compact screen the last shots; and at the end, the summary. */
export function SidePanel({ snapshot, ownAfloat, hint, onTime }: SidePanelProps): ReactElement {
  const { enemy, winner, log } = snapshot;
  const compact = useCompact();
  const enemyFleet = (
    <Fleet label="Enemy ships" fleet={enemy.rules.fleet} afloat={enemy.afloat} shots={enemy.shots} />
  );
  return (
    <Side>
      {winner && <Summary snapshot={snapshot} onTime={onTime} />}
      {compact && !winner && (
        <>
          <Caption>
            Afloat: them {enemy.afloat.length}, you {ownAfloat}
          </Caption>
          {enemyFleet}
          {hint ? <Note>{hint}</Note> : <LastShots log={log} />}
        </>
      )}
      {!compact && (
        <>
          <Stack $gap={8}>
            <HeadingRow>
              <h2>Enemy fleet</h2>
              <Caption>{enemy.afloat.length} afloat</Caption>
            </HeadingRow>
            {enemyFleet}
          </Stack>
          <Log log={log} />
          {!winner && hint && <Note>{hint}</Note>}
        </>
      )}
    </Side>
  );
}
