import { formatCoord, opponentViewOf, type PlayerSnapshot } from 'battleships';
import { usePlayer } from 'battleships/react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { OPPONENTS } from '../../model/cast.js';
import { openBattle } from '../../play/openBattle.js';
import { THINKING_KEYS, useThinking } from '../../screens/battle/useThinking.js';
import type { SavedBattle } from '../../services/storage/games.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
import { Page } from '../../shell/Page.js';
import { Alarm, Button, Caption, HeadingRow, LinkButton, Note, Stack } from '../../ui/controls.js';
import { Confirm, Dialog } from '../../ui/Dialog.js';
import { useCompact } from '../../ui/media.js';
import { Switch } from '../../ui/Switch.js';
import { Fleet } from '../boards/Fleet.js';
import { shakeTime } from '../boards/shake.js';
import { Conversation } from '../characters/Conversation.js';
import { remarksAfter } from '../characters/remarks.js';
import { Announcer } from './Announcer.js';
import { Actions, BattleLayout, Enlarge, Side, Waters } from './BattleLayout.js';
import { BoardFirst, BoardSlot } from './BoardFirst.js';
import { EnemyWaters, FireButton } from './EnemyWaters.js';
import { Log } from './Log.js';
import { OwnWaters } from './OwnWaters.js';
import { SidePanel } from './SidePanel.js';
import { useAim } from './useAim.js';
import { useHint } from './useHint.js';

function turnWords({ winner, isMyTurn }: PlayerSnapshot): string {
  if (winner) return winner === 'me' ? 'You win' : 'You lose';
  return isMyTurn ? 'Your shot' : 'Their shot';
}

type BattleProps = { game: SavedBattle; onReset(): void; onRematch(): void };

/** A battle against the computer, from the first shot to the summary. */
export function Battle({ game, onReset, onRematch }: BattleProps): ReactElement {
  const [{ me, think, saving, start, abandon }] = useState(() => openBattle(game, onReset));
  useEffect(start, [start]);
  const snapshot = usePlayer(me);
  const { own, enemy, isMyTurn, winner, revealed } = snapshot;
  const { log } = me;
  const { fleet } = game.rules;
  const seenByEnemy = useMemo(() => opponentViewOf(own.rules, own.shots), [own]);
  const ownAfloat = seenByEnemy.afloat;

  const compact = useCompact();
  const { showThinking } = useSettings();
  const thinking = useThinking(seenByEnemy, game.opponent, think, showThinking && !winner);
  const hint = useHint(enemy, saving.countHint);
  const aim = useAim(enemy, (at) => me.attack(at), hint.advice?.at);
  const [wantsOwnLarge, setOwnLarge] = useState(false);
  const ownIsLarge = compact && wantsOwnLarge;
  const [dialog, setDialog] = useState<'reset' | 'log' | null>(null);
  const [shaking, setShaking] = useState(false);
  useEffect(() => {
    const timer = shaking ? setTimeout(onReset, shakeTime()) : undefined;
    return () => clearTimeout(timer);
  }, [shaking, onReset]);

  function reset(): void {
    abandon();
    setShaking(true);
  }

  const remarks = remarksAfter(log, winner, game.opponent, game.seed);
  const turn = isMyTurn || winner ? <Alarm>{turnWords(snapshot)}</Alarm> : <span>{turnWords(snapshot)}</span>;
  const ownShips = <Fleet label="Your ships" fleet={fleet} afloat={ownAfloat} />;
  const ownDetails = (
    <Stack $gap={compact ? 2 : 12}>
      {/* A phone has room for the ships or for the key. The switch comes first there, so that it stays put. */}
      {!compact && ownShips}
      <Switch
        label="Show their thinking"
        checked={showThinking}
        onChange={(on) => changeSettings({ showThinking: on })}
      />
      {showThinking && <Note>{THINKING_KEYS[game.opponent]}</Note>}
      {compact && !showThinking && ownShips}
    </Stack>
  );

  const enemyWaters = (
    <EnemyWaters view={enemy} revealed={revealed} aim={aim} advice={hint.advice} disabled={shaking} />
  );

  return (
    <BoardFirst board={enemyWaters} move={`${log.length} ${aim.at && formatCoord(aim.at)}`}>
      <Page
        title="Battle"
        turn={turn}
        inBattle
        onReset={() => (me.getSnapshot().winner || me.log.length === 0 ? reset() : setDialog('reset'))}
      >
        <BattleLayout data-shaking={shaking || undefined}>
          <Conversation opponent={game.opponent} remarks={remarks} />
          <Waters $small={!ownIsLarge}>
            {!compact && (
              <HeadingRow>
                <h2>Your fleet</h2>
                <Caption>{ownAfloat.length} afloat</Caption>
              </HeadingRow>
            )}
            <OwnWaters view={own} {...thinking} />
            {!compact && ownDetails}
          </Waters>
          <Waters $small={ownIsLarge}>
            {!compact && (
              <HeadingRow>
                <h2>Enemy waters</h2>
                {turn}
              </HeadingRow>
            )}
            <BoardSlot />
          </Waters>
          {compact && (
            <Enlarge
              aria-label={ownIsLarge ? 'Enlarge enemy waters' : 'Enlarge your fleet'}
              onClick={() => setOwnLarge(!ownIsLarge)}
            />
          )}
          {ownIsLarge && !winner ? (
            <Side>{ownDetails}</Side>
          ) : (
            <SidePanel snapshot={snapshot} log={log} ownAfloat={ownAfloat.length} hint={hint.words} />
          )}
          <Actions>
            {winner && (
              <Button $primary onClick={onRematch}>
                Rematch
              </Button>
            )}
            {winner && <LinkButton href={`/review/${saving.current().id}`}>Review</LinkButton>}
            {!winner && ownIsLarge && <Button onClick={() => setOwnLarge(false)}>Back to the guns</Button>}
            {!winner && !ownIsLarge && compact && <FireButton aim={aim} ready={isMyTurn} />}
            {!winner && !ownIsLarge && <Button onClick={hint.request}>Hint</Button>}
            {!winner && !compact && aim.at && <FireButton aim={aim} ready={isMyTurn} />}
            {compact && <Button onClick={() => setDialog('log')}>Log</Button>}
          </Actions>
        </BattleLayout>
        <Announcer
          log={log}
          enemyName={`The ${OPPONENTS[game.opponent].rank}`}
          hint={winner ? undefined : hint.words}
          aim={winner ? null : aim.at}
          ending={isMyTurn || winner ? turnWords(snapshot) : ''}
        />
        {dialog === 'log' && (
          <Dialog title="Log" onClose={() => setDialog(null)}>
            <Log log={log} headed={false} />
          </Dialog>
        )}
        {dialog === 'reset' && (
          <Confirm
            title="Abandon this battle?"
            action="Abandon and reset"
            onConfirm={reset}
            onClose={() => setDialog(null)}
          >
            Both boards will be cleared, and the battle will not be kept.
          </Confirm>
        )}
      </Page>
    </BoardFirst>
  );
}
