import type { PlayerSnapshot } from 'battleships';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { t } from '../../../languages/current.js';
import { Charges } from '../../../ui/battle/Charges.js';
import { Fleet } from '../../../ui/battle/Fleet.js';
import { Caption, HeadingRow, Note, Stack } from '../../../ui/controls.js';
import { useCompact } from '../../controls/media.js';
import { Side } from './BattleLayout.js';
import { DamageReport } from './DamageReport.js';
import { LastShots, Log } from './Log.js';
import { useMoment } from './useMoment.js';

type SidePanelProps = {
  snapshot: PlayerSnapshot;
  ownAfloat: number;
  /** A hint, or a word on the chosen weapon. */
  note?: string;
  lesson: ReactNode;
  /** A question, which has the lesson's place. */
  offer?: ReactNode;
};

/** The enemy's fleet and the log, or on a compact screen the last shots. */
export function SidePanel({ snapshot, ownAfloat, note, ...props }: SidePanelProps): ReactElement {
  const { own, enemy, charges } = snapshot;
  const compact = useCompact();
  const [loss, hit] = [useMoment(own, 'sunk'), useMoment(own, 'hit')];
  // A report must not hide buttons, or a hint. Those give way to a loss, and a mere hit gives way to them.
  const damage = compact && (loss ?? (!props.offer && !note && hit));
  const lesson = (!damage && props.offer) || props.lesson;
  const enemyFleet = (
    <Fleet label={t('Enemy ships')} fleet={enemy.rules.fleet} afloat={enemy.afloat} shots={enemy.shots} />
  );
  return (
    <Side style={{ position: 'relative' }}>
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
          {damage && <DamageReport key={damage.id} moment={damage} view={own} />}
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
