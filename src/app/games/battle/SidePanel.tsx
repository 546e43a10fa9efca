import type { PlayerSnapshot } from 'battleships';
import type { ReactElement } from 'react';
import { t } from '../../../languages/current.js';
import { Fleet } from '../../../ui/battle/Fleet.js';
import { Caption, HeadingRow, Note, Stack } from '../../../ui/controls.js';
import { useCompact } from '../../controls/media.js';
import { Side } from './BattleLayout.js';
import { LastShots, Log } from './Log.js';

type SidePanelProps = {
  snapshot: PlayerSnapshot;
  ownAfloat: number;
  hint?: string;
};

/** The enemy's fleet and the log, or on a compact screen the last shots. */
export function SidePanel({ snapshot, ownAfloat, hint }: SidePanelProps): ReactElement {
  const { enemy, log } = snapshot;
  const compact = useCompact();
  const enemyFleet = (
    <Fleet label={t('Enemy ships')} fleet={enemy.rules.fleet} afloat={enemy.afloat} shots={enemy.shots} />
  );
  return (
    <Side>
      {compact && (
        <>
          <Caption>
            {t('Afloat: them {theirs}, you {yours} // numbers of ships', {
              theirs: enemy.afloat.length,
              yours: ownAfloat,
            })}
          </Caption>
          {enemyFleet}
          {hint ? <Note>{hint}</Note> : <LastShots log={log} />}
        </>
      )}
      {!compact && (
        <>
          <Stack $gap={8}>
            <HeadingRow>
              <h2>{t('Enemy fleet')}</h2>
              <Caption>
                {t('{count, plural, one {# afloat} other {# afloat}} // ships', {
                  count: enemy.afloat.length,
                })}
              </Caption>
            </HeadingRow>
            {enemyFleet}
          </Stack>
          <Log log={log} />
          {hint && <Note>{hint}</Note>}
        </>
      )}
    </Side>
  );
}
