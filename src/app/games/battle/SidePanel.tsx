import type { PlayerSnapshot } from 'battleships';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { t } from '../../../languages/current.js';
import { Charges } from '../../../ui/battle/Charges.js';
import { Fleet } from '../../../ui/battle/Fleet.js';
import { Caption, HeadingRow, Note, Stack } from '../../../ui/controls.js';
import { useCompact } from '../../controls/media.js';
import { Side } from './BattleLayout.js';
import { LastShots, Log } from './Log.js';

type SidePanelProps = {
  snapshot: PlayerSnapshot;
  ownAfloat: number;
  /** A hint, or a word on the chosen weapon. */
  note?: string;
  lesson: ReactNode;
};

/** The enemy's fleet and the log, or on a compact screen the last shots. */
export function SidePanel({ snapshot, ownAfloat, note, lesson }: SidePanelProps): ReactElement {
  const { enemy, charges } = snapshot;
  const compact = useCompact();
  const enemyFleet = (
    <Fleet label={t('Enemy ships')} fleet={enemy.rules.fleet} afloat={enemy.afloat} shots={enemy.shots} />
  );
  return (
    <Side>
      {compact && (
        <>
          {charges ? (
            <Charges {...charges} />
          ) : (
            <Caption>
              {t('Afloat: them {theirs}, you {yours} // numbers of ships', {
                theirs: enemy.afloat.length,
                yours: ownAfloat,
              })}
            </Caption>
          )}
          {(note || !lesson) && enemyFleet}
          {note ? (
            <Note style={{ lineHeight: 1.25 }}>{note}</Note>
          ) : (
            (lesson ?? <LastShots snapshot={snapshot} />)
          )}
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
          <Log snapshot={snapshot} />
          {note ? <Note>{note}</Note> : lesson}
          {charges && (
            <Stack $gap={4} style={{ '--pip': '14px' } as CSSProperties}>
              <h2>{t('Charges // what weapons cost')}</h2>
              <Charges {...charges} />
            </Stack>
          )}
        </>
      )}
    </Side>
  );
}
