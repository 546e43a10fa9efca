import type { Move, Player } from 'battleships';
import { usePlayer } from 'battleships/react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { Seat } from '../../../domain/types.js';
import { refusalOf } from '../../../domain/support/errors.js';
import { viewAfter } from '../../../domain/views/views.js';
import { t } from '../../../languages/current.js';
import { Announcer } from '../../../ui/battle/Announcer.js';
import { Fleet } from '../../../ui/battle/Fleet.js';
import { turnWords } from '../../../ui/battle/turnWords.js';
import { noteOn, TurnButton, WeaponPicker } from '../../../ui/battle/WeaponPicker.js';
import { Alarm, Button, Caption, HeadingRow, Stack } from '../../../ui/controls.js';
import { Confirm, Dialog } from '../../controls/Dialog.js';
import { useCompact } from '../../controls/media.js';
import { Page } from '../../shell/Page.js';
import { Actions, BattleLayout, Enlarge, Side, Waters } from './BattleLayout.js';
import { EnemyWaters } from './EnemyWaters.js';
import { FireButton } from './FireButton.js';
import { Log } from './Log.js';
import { OwnWaters, type Thinking } from './OwnWaters.js';
import { SidePanel } from './SidePanel.js';
import { useAim, useWeaponKeys } from './useAim.js';
import { useHint } from './useHint.js';
import { useLesson } from './useLesson.js';
import { useOneTapOffer } from './useOneTapOffer.js';

type BattleProps = {
  seat: Seat;
  /** Who fires back, as a sentence names them. */
  enemyName: string;
  /** The two sides' faces and words. */
  talk: ReactNode;
  /** What the enemy has in mind, and the switch that shows it. */
  thinking?: Thinking;
  thinkingSwitch?: ReactNode;
  /** With none, there are no hints. */
  takeHint?: Player['takeHint'];
  onReset?(): void;
  /** The tab's title. */
  title?: string;
  /** The moves whose answer is on its way. */
  inFlight?: readonly Move[];
  /** More buttons, while it goes on. */
  actions?: ReactNode;
  /** Whether the boards are being shaken clear. */
  shaking?: boolean;
  /** What takes the place of the log once it is over. */
  ending: ReactNode;
};

/** One side of a battle, from the first shot to the ending, whoever is across the table. */
export function Battle(props: BattleProps): ReactElement {
  const { seat, thinking, thinkingSwitch, shaking, inFlight = [] } = props;
  const snapshot = usePlayer(seat);
  const { own, enemy, isMyTurn, winner, revealed } = snapshot;
  const ownAfloat = useMemo(() => viewAfter(own.rules, own.shots).afloat, [own]);
  const compact = useCompact();
  const hint = useHint(snapshot, props.takeHint);
  const aim = useAim(seat, snapshot, hint.advice?.squares);
  useWeaponKeys(aim.arms);
  const lesson = useLesson(snapshot);
  const offer = useOneTapOffer(aim);
  const [wantsOwnLarge, setOwnLarge] = useState(false);
  const ownIsLarge = compact && wantsOwnLarge && !winner;
  const [dialog, setDialog] = useState<'resign' | 'log' | null>(null);

  const turn = isMyTurn || winner ? <Alarm>{turnWords(snapshot)}</Alarm> : <span>{turnWords(snapshot)}</span>;
  const ownShips = <Fleet label={t('Your ships')} fleet={own.rules.fleet} afloat={ownAfloat} />;
  // A phone has room for the ships or for the key to the thinking. The switch comes first there, so that it stays put.
  const ownDetails = (
    <Stack $gap={compact ? 2 : 12}>
      {!compact && ownShips}
      {thinkingSwitch}
      {compact && !thinking && ownShips}
    </Stack>
  );

  return (
    <Page
      title={props.title ?? t('Battle')}
      turn={turn}
      inBattle={!winner}
      onReset={props.onReset}
      onResign={winner ? undefined : () => setDialog('resign')}
    >
      <BattleLayout
        data-over={!!winner}
        data-armed={!!own.rules.weapons && !winner}
        data-shaking={shaking || undefined}
      >
        {props.talk}
        <Waters $small={!ownIsLarge}>
          {!compact && (
            <HeadingRow>
              <h2>{t('Your fleet')}</h2>
              <Caption>
                {t('{count, plural, one {# afloat} other {# afloat}} // ships', { count: ownAfloat.length })}
              </Caption>
            </HeadingRow>
          )}
          {compact && winner && <Caption aria-hidden="true">{t('Your fleet')}</Caption>}
          <OwnWaters view={own} isThumbnail={compact && !ownIsLarge && !winner} {...thinking} />
          {!compact && ownDetails}
        </Waters>
        <Waters $small={ownIsLarge}>
          {!compact && (
            <HeadingRow>
              <h2>{t('Enemy waters')}</h2>
              {turn}
            </HeadingRow>
          )}
          {compact && winner && <Caption aria-hidden="true">{t('Enemy waters')}</Caption>}
          <EnemyWaters
            view={enemy}
            revealed={revealed}
            aim={aim}
            advice={hint.advice}
            inFlight={inFlight}
            barred={shaking ? t('The boards are being cleared.') : undefined}
          />
        </Waters>
        {compact && !winner && (
          <Enlarge
            aria-label={ownIsLarge ? t('Enlarge enemy waters') : t('Enlarge your fleet')}
            onClick={() => setOwnLarge(!ownIsLarge)}
          />
        )}
        {winner ? (
          props.ending
        ) : (
          <>
            <WeaponPicker arms={aim.arms} />
            {ownIsLarge ? (
              <Side>{ownDetails}</Side>
            ) : (
              <SidePanel
                snapshot={snapshot}
                ownAfloat={ownAfloat.length}
                note={aim.arms.refusal ?? hint.words ?? noteOn(aim.arms)}
                lesson={lesson}
                offer={offer}
              />
            )}
            <Actions>
              {ownIsLarge ? (
                <Button onClick={() => setOwnLarge(false)}>{t('Back to the guns')}</Button>
              ) : (
                <>
                  {compact && <FireButton aim={aim} ready={isMyTurn} />}
                  <TurnButton arms={aim.arms} />
                  {props.takeHint && <Button onClick={hint.request}>{t('Hint')}</Button>}
                  {!(compact && aim.arms.weapon === 'torpedo') && props.actions}
                  {!compact && <FireButton aim={aim} ready={isMyTurn} />}
                </>
              )}
              {compact && (
                <Button onClick={() => setDialog('log')}>{t('Log // noun: the list of shots')}</Button>
              )}
            </Actions>
          </>
        )}
      </BattleLayout>
      <Announcer
        snapshot={snapshot}
        enemyName={props.enemyName}
        hint={winner ? undefined : hint.words}
        aim={winner || (aim.isVolley && (!isMyTurn || inFlight.length > 0)) ? null : aim}
        ending={inFlight.length > 0 ? t('Firing…') : isMyTurn || winner ? turnWords(snapshot) : ''}
      />
      {dialog === 'log' && (
        <Dialog title={t('Log // noun: the list of shots')} onClose={() => setDialog(null)}>
          <Log snapshot={snapshot} headed={false} />
        </Dialog>
      )}
      {dialog === 'resign' && !winner && (
        <Confirm
          title={t('Resign this battle?')}
          action={t('Resign')}
          onConfirm={() => refusalOf(() => seat.resign())}
          onClose={() => setDialog(null)}
        >
          {t('It counts as a loss. You will see where their ships lay.')}
        </Confirm>
      )}
    </Page>
  );
}
