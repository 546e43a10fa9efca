import type { OpponentView, PlayerSnapshot } from 'battleships';
import { usePlayer } from 'battleships/react';
import {
  useCallback,
  useEffect,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import { scoreIn, shotsInOneSidedTurn } from '../../../domain/rules/turns.js';
import { sentences, t } from '../../../languages/current.js';
import { Announcer } from '../../../ui/battle/Announcer.js';
import { Charges } from '../../../ui/battle/Charges.js';
import { Fleet } from '../../../ui/battle/Fleet.js';
import { turnWords } from '../../../ui/battle/turnWords.js';
import { noteOn, TurnButton, WeaponPicker } from '../../../ui/battle/WeaponPicker.js';
import { Button, Caption, Note, offScreen, Stack } from '../../../ui/controls.js';
import { BoardWithPanel } from '../../controls/BoardWithPanel.js';
import { Figures } from '../../controls/Figures.js';
import { COMPACT, useCompact } from '../../controls/media.js';
import { Progress } from '../../controls/Progress.js';
import { Page } from '../../shell/Page.js';
import type { Ask } from '../../worker/ask.js';
import { useAnswer } from '../../worker/useAnswer.js';
import { describeRivalry, senderName } from '../describeGame.js';
import { Ending } from '../ending/Ending.js';
import { targetFleetOf, type SavedGame } from '../game.js';
import { CopyReplay } from '../links/CopyReplay.js';
import { Actions, Side } from './BattleLayout.js';
import { EnemyWaters } from './EnemyWaters.js';
import { FireButton } from './FireButton.js';
import { LastShots, Log } from './Log.js';
import type { OddsOverlay } from './odds.js';
import { openGame } from './openGame.js';
import { useAim, useWeaponKeys } from './useAim.js';
import { useHint } from './useHint.js';
import { useLesson } from './useLesson.js';
import { useOneTapOffer } from './useOneTapOffer.js';
import { withoutOpening } from './withoutOpening.js';

/** A screen reader counts down from so many turns. */
const FEW_TURNS = 5;

const Panel = styled(Stack)`
  --hull-square: 29px;
  gap: 12px;
  min-height: var(--room);

  @media ${COMPACT} {
    --hull-square: 18px;
    gap: 6px;
    min-height: 0;

    h1 {
      font-size: clamp(17px, 5.4vw, 22px);
    }

    &[data-armed='true'] {
      --hull-square: 15px;

      h1 {
        ${offScreen}
      }
    }
  }
`;

/** The game's name and its figures. On a phone they share a row, if they fit. */
const Heading = styled(Stack)`
  gap: 12px;

  @media ${COMPACT} {
    flex-flow: row wrap;
    align-items: end;
    justify-content: space-between;
    gap: 4px 12px;
  }
`;

const Layout = styled(BoardWithPanel)`
  /* The last ship's ribbon hangs on one line, between a victory's flags and the shrunken board. */
  @media ${COMPACT} {
    &[data-over='true'] {
      --ribbon-shrink: 0;
      padding-top: 22px;
    }
  }
`;

const ROOM_FOR_WEAPONS = {
  '--upright-room': 'max(262px, 100dvh - 366px - var(--notice, 0px))',
} as CSSProperties;
const ROOM_FOR_ENDING = {
  '--upright-room': 'max(120px, 100dvh - 500px - var(--notice, 0px))',
  '--least-square': '0px',
} as CSSProperties;

function againstPar(over: number, isInTurns: boolean): string {
  if (over === 0) return t('Level with the Admiral’s average.');
  if (isInTurns)
    return over < 0
      ? t('Turns under par, which is the Admiral’s average: {count}.', { count: -over })
      : t('Turns over par, which is the Admiral’s average: {count}.', { count: over });
  return over < 0
    ? t('{count, plural, other {# under par}}, which is the Admiral’s average. // shots', { count: -over })
    : t('{count, plural, other {# over par}}, which is the Admiral’s average. // shots', { count: over });
}

/** Where to fire next: as marks on the board, in words for a screen reader, and with the reason drawn. */
export type Guidance = { marks: OddsOverlay; words: string; why: ReactNode };

type OneSidedProps = {
  game: SavedGame;
  title: string;
  caption: string;
  /** What the game is, in a line. */
  note: ReactNode;
  /** Leads a beginner from shot to shot, in place of the note. A hint comes before it. */
  guide?(view: OpponentView): Guidance;
  /** More figures, by their captions. */
  figures?: Record<string, ReactNode>;
  /** The first lines of the result to share. */
  lines?(score: number, par?: number): string[];
  /** More for the panel, in play and after. */
  beside?: ReactNode;
  /** The button that leads on from the finished game. */
  next?(game: SavedGame): ReactNode;
  /** Takes the place of the usual ending. */
  ending?(game: SavedGame, end: PlayerSnapshot): ReactNode;
};

/** One player against a hidden fleet, with the Admiral's average as par. */
export function OneSided({
  game,
  title,
  caption,
  note,
  guide,
  figures,
  lines,
  beside,
  next,
  ending: ownEnding,
}: OneSidedProps): ReactElement {
  const [{ players, start, current, takeHint }] = useState(() => openGame(game));
  const [seat] = players;
  useEffect(start, [start]);
  const snapshot = usePlayer(seat);
  const { enemy: view, revealed, charges } = snapshot;
  const isOver = !!revealed;
  const compact = useCompact();
  const hint = useHint(snapshot, takeHint);
  const aim = useAim(seat, snapshot, hint.advice?.squares);
  useWeaponKeys(aim.arms);
  const lesson = useLesson(snapshot);
  const offer = useOneTapOffer(aim);
  const isArmed = !!charges && !isOver;
  const advice = !isOver && (aim.arms.refusal ?? hint.words ?? noteOn(aim.arms));
  const guidance = isOver || hint.advice ? undefined : guide?.(view);
  const played = withoutOpening(snapshot, game);
  const askPar = useCallback((ask: Ask) => ask('par', game.record.rules, targetFleetOf(game)), [game]);
  const { value: par, progress } = useAnswer(game.mostTurns ? null : askPar);

  const actions = (
    <>
      <WeaponPicker arms={aim.arms} />
      <Actions>
        {compact && <FireButton aim={aim} ready />}
        <TurnButton arms={aim.arms} />
        {seat.mayTakeHint && <Button onClick={hint.request}>{t('Hint')}</Button>}
        {!compact && <FireButton aim={aim} ready />}
      </Actions>
      {offer}
    </>
  );

  const score = scoreIn(played.enemy);
  const { sender } = game;
  const parAndMore = { [t('Par // the score to match, as in golf')]: par, ...figures };
  const ending =
    isOver &&
    (ownEnding?.(current(), snapshot) ?? (
      <Ending
        isMain
        game={current()}
        end={snapshot}
        figures={
          sender?.shots
            ? {
                [charges ? t('Your turns') : t('Your shots')]: score,
                [sender.hadHints
                  ? t('{name}’s, with hints // shots', { name: senderName(sender) })
                  : t('{name}’s // shots', { name: senderName(sender) })]: sender.shots,
              }
            : parAndMore
        }
        lines={lines?.(score, par)}
        next={next?.(current())}
        more={<CopyReplay game={current} />}
      >
        <b>{describeRivalry(current()) ?? (par && againstPar(score - par, !!charges))}</b>
      </Ending>
    ));

  const lastTurns = seat.turnsLeft <= FEW_TURNS && t('Turns left: {count}.', { count: seat.turnsLeft });
  return (
    <Page title={title} headed inBattle={isArmed || (!isOver && !!game.mostTurns)}>
      <Layout
        data-over={isOver}
        $spare={110}
        style={isOver ? ROOM_FOR_ENDING : isArmed ? ROOM_FOR_WEAPONS : undefined}
      >
        <EnemyWaters view={view} revealed={revealed} aim={aim} advice={hint.advice} odds={guidance?.marks} />
        <Panel data-armed={isArmed}>
          {compact && !isOver && actions}
          {compact && guidance?.why}
          <Heading>
            <div>
              <Caption>{caption}</Caption>
              {!isOver && <h1>{title}</h1>}
            </div>
            {!isOver && (
              <Figures
                figures={{
                  ...(game.mostTurns
                    ? { [t('Turns left')]: seat.turnsLeft }
                    : { [charges ? t('Turns') : t('Shots')]: score, ...parAndMore }),
                  ...(charges && { [t('Charges // what weapons cost')]: <Charges me={charges.me} /> }),
                }}
              />
            )}
          </Heading>
          {ending || (
            <>
              {progress !== undefined && <Progress label={t('Working out par')} share={progress} />}
              <Fleet
                label={t('Enemy ships')}
                fleet={view.rules.fleet}
                afloat={view.afloat}
                shots={view.shots}
              />
              {compact ? <LastShots snapshot={played} /> : actions}
            </>
          )}
          {guidance && !advice ? (
            !compact && guidance.why
          ) : isArmed && !advice && lesson ? (
            lesson
          ) : (
            <Note>{advice || note}</Note>
          )}
          {beside}
          {!compact && !isOver && (
            <Side style={{ flex: 1, minHeight: 120 }}>
              <Log snapshot={played} perRound={shotsInOneSidedTurn(view.rules)} />
            </Side>
          )}
        </Panel>
      </Layout>
      <Announcer
        snapshot={played}
        hint={hint.words ?? guidance?.words}
        aim={isOver ? null : aim}
        ending={isOver ? turnWords(snapshot) : sentences(lastTurns, t('Your shot'))}
      />
    </Page>
  );
}
