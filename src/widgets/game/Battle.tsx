import { useEffect, useRef, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { ROSTER, type OpponentId } from '../../ai/roster.js';
import { autoplay } from '../../domain/autoplay.js';
import { Player } from '../../domain/Player.js';
import type { BattleRecord } from '../../domain/records/records.js';
import { scoreIn } from '../../domain/rules/turns.js';
import type { OpponentView, PlayerSnapshot } from '../../domain/types.js';
import { viewAfter } from '../../domain/views/views.js';
import { sentences, t } from '../../languages/current.js';
import { Board } from '../../react/Board.js';
import { usePlayer } from '../../react/hooks.js';
import { Announcer } from '../../ui/battle/Announcer.js';
import { Charges } from '../../ui/battle/Charges.js';
import { describeVolley } from '../../ui/battle/describeVolley.js';
import { Fleet } from '../../ui/battle/Fleet.js';
import { TargetBoard } from '../../ui/battle/TargetBoard.js';
import { turnWords } from '../../ui/battle/turnWords.js';
import { fireWords, useAim } from '../../ui/battle/useAim.js';
import { pressWeaponKey } from '../../ui/battle/useArms.js';
import { volleysOf } from '../../ui/battle/volleys.js';
import { noteOn, TurnButton, WeaponPicker } from '../../ui/battle/WeaponPicker.js';
import { WEAPONS_LESSON } from '../../ui/battle/weaponWords.js';
import { focusBoard } from '../../ui/BoardFrame.js';
import { Alarm, Button, Caption, HeadingRow, Note, Row, Stack } from '../../ui/controls.js';
import type { AskOf } from '../../ui/tasks.js';
import { useLatest } from '../../ui/useLatest.js';
import { failure, type AsyncResult } from '../../ui/usePromise.js';
import { WIDE } from '../Panel.js';
import type { GAME_TASKS } from './gameTasks.js';
import type { OpenBattle } from './openGame.js';

/** How a battle ended. */
export type GameResult = {
  readonly winner: 'me' | 'enemy';
  /** How many the player fired. */
  readonly shots: number;
  /** With weapons in play: how many turns the player took, which is then the score. */
  readonly turns?: number;
  /** The whole battle, for `Player.restore`. The player is the first of its two sides. */
  readonly record: BattleRecord;
};

/** Long enough to see your own shot land. */
const DELAY_MS = 600;

const Layout = styled.div.withConfig({ componentId: 'battleships-battle' })`
  display: grid;
  grid-template:
    'heading heading' 'enemy enemy' 'actions actions' 'own fleets' 'news news' / minmax(0, 2fr)
    minmax(0, 3fr);
  gap: 8px 12px;

  @container ${WIDE} {
    grid-template:
      'heading own' auto
      'enemy own' auto
      'enemy fleets' 1fr
      'actions news' auto / minmax(0, 3fr) minmax(0, 2fr);
    column-gap: 20px;
  }
`;

/** With a mouse a click fires, so the button shows only when it is of use. */
const Fire = styled(Button).withConfig({ componentId: 'battleships-fire' })`
  flex: 1;

  @media (hover: hover) {
    &[data-idle='true'] {
      visibility: hidden;
    }
  }
`;

/** Who won a finished battle, and the winner's score: in shots or, with weapons in play, in turns. */
function describeEnding(
  { own, enemy, winner, resigned, charges }: PlayerSnapshot,
  opponent: OpponentId,
): string {
  if (resigned) return t('You resigned.');
  const { title, mention } = ROSTER[opponent];
  if (winner === 'me') {
    const values = { opponent: mention, count: scoreIn(enemy) };
    return charges
      ? t('You sank {opponent}’s fleet in {count, plural, one {# turn} other {# turns}}.', values)
      : t('You sank {opponent}’s fleet in {count, plural, one {# shot} other {# shots}}.', values);
  }
  const values = { name: title, count: scoreIn(own) };
  return charges
    ? t('{name} sank your fleet in {count, plural, one {# turn} other {# turns}}.', values)
    : t('{name} sank your fleet in {count, plural, one {# shot} other {# shots}}.', values);
}

type BattleProps = {
  game: OpenBattle;
  ask: AskOf<typeof GAME_TASKS>;
  takesFocus: boolean;
  onEnd?(result: GameResult): void;
  onAgain(): void;
};

/** A battle against the computer, from the first shot to the ending. */
export function Battle({ game, ask, takesFocus, onEnd, onAgain }: BattleProps): ReactElement {
  const [you, computer] = game.players;
  const snapshot = usePlayer(you);
  const { own, enemy, revealed, winner, isMyTurn, charges } = snapshot;
  const aim = useAim(you, snapshot);
  const [isResigning, setResigning] = useState(false);
  const [{ problem }, setFailure] = useState<AsyncResult<never>>({});
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => void (takesFocus && focusBoard(frame.current)), [takesFocus]);

  useEffect(
    () =>
      autoplay(computer, {
        delayMs: DELAY_MS,
        choose: (view: OpponentView) => ask('chooseSquare', game.opponent, view),
        onError: (error) => setFailure(failure(error)),
      }),
    [computer, game.opponent, ask],
  );

  // `onEnd` is called by the change that ends the battle. No change follows, so it is called once, and not for a
  // battle that was already over when it was resumed.
  const onChange = useLatest(() => {
    const { winner, enemy } = you.getSnapshot();
    const turns = enemy.moves && { turns: scoreIn(enemy) };
    if (winner) onEnd?.({ winner, shots: enemy.shots.length, ...turns, record: Player.save(you, computer) });
  });
  useEffect(() => you.subscribe(onChange), [you, onChange]);

  /** Wraps a button's action so that the focus then returns to the board, because the action may remove the button. */
  const thenAim = (act: () => void) => (): void => {
    act();
    focusBoard(frame.current);
  };

  const enemyName = t(ROSTER[game.opponent.name].title);
  const ownAfloat = viewAfter(own.rules, own.shots).afloat;
  const volleys = volleysOf(snapshot);
  const lastOf = (side: 'me' | 'enemy'): string => {
    const volley = volleys.findLast(({ by }) => by === side);
    return volley ? describeVolley(volley, { enemyName }) : '';
  };
  const lesson = charges && !volleys.some(({ by }) => by === 'me') && t(WEAPONS_LESSON);
  const advice = !winner && (noteOn(aim.arms) ?? lesson);
  const ending = describeEnding(snapshot, game.opponent.name);

  return (
    <Layout onKeyDown={(event) => winner || pressWeaponKey(aim.arms, event)}>
      <HeadingRow style={{ gridArea: 'heading' }}>
        <h2>{winner ? turnWords(snapshot) : t('Enemy waters')}</h2>
        {!winner && (isMyTurn ? <Alarm>{turnWords(snapshot)}</Alarm> : <span>{turnWords(snapshot)}</span>)}
      </HeadingRow>
      <Stack $gap={6} style={{ gridArea: 'enemy' }}>
        <TargetBoard frame={frame} view={enemy} revealed={revealed} aim={aim} />
        {!winner && <WeaponPicker arms={aim.arms} />}
      </Stack>
      <Row style={{ gridArea: 'actions', alignSelf: 'start' }}>
        {winner ? (
          <>
            <p style={{ flex: 1 }}>{ending}</p>
            <Button key="again" $primary onClick={onAgain}>
              {t('Play again')}
            </Button>
          </>
        ) : (
          <>
            {isResigning ? (
              <Button style={{ flex: 1 }} onClick={thenAim(() => you.resign())}>
                {t('Yes, resign')}
              </Button>
            ) : (
              <Fire
                $primary
                data-idle={!aim.isVolley && aim.lacking > 0}
                aria-disabled={aim.lacking > 0 || !isMyTurn}
                onClick={thenAim(aim.fire)}
              >
                {fireWords(aim)}
              </Fire>
            )}
            <TurnButton arms={aim.arms} />
            <Button onClick={() => setResigning(!isResigning)}>
              {isResigning ? t('Play on') : t('Resign')}
            </Button>
          </>
        )}
      </Row>
      <Stack $gap={2} style={{ gridArea: 'own' }}>
        <Caption>{t('Your fleet')}</Caption>
        <Board view={own} label={t('Your fleet')} />
      </Stack>
      <Stack $gap={4} style={{ gridArea: 'fleets' }}>
        {charges && <Charges {...charges} />}
        <Caption>
          {t('Theirs: {count, plural, one {# afloat} other {# afloat}} // ships', {
            count: enemy.afloat.length,
          })}
        </Caption>
        <Fleet label={t('Enemy ships')} fleet={enemy.rules.fleet} afloat={enemy.afloat} shots={enemy.shots} />
        <Caption style={{ marginTop: 6 }}>
          {t('Yours: {count, plural, one {# afloat} other {# afloat}} // ships', { count: ownAfloat.length })}
        </Caption>
        <Fleet label={t('Your ships')} fleet={own.rules.fleet} afloat={ownAfloat} />
      </Stack>
      <div style={{ gridArea: 'news', minHeight: '2.7em' }}>
        <Note>{advice || lastOf('me')}</Note>
        <Note>{lastOf('enemy')}</Note>
        {problem && (
          <Alarm role="alert">
            {sentences(t('The computer could not think, and fired more simply.'), problem)}
          </Alarm>
        )}
      </div>
      <Announcer
        snapshot={snapshot}
        enemyName={enemyName}
        hint={winner ? ending : undefined}
        aim={winner || (aim.isVolley && !isMyTurn) ? null : aim}
        ending={isMyTurn || winner ? turnWords(snapshot) : ''}
      />
    </Layout>
  );
}
