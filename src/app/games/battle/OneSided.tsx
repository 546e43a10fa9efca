import { usePlayer } from 'battleships/react';
import { useCallback, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { shotsInOneSidedTurn } from '../../../domain/rules/turns.js';
import { t } from '../../../languages/current.js';
import { Announcer } from '../../../ui/battle/Announcer.js';
import { Fleet } from '../../../ui/battle/Fleet.js';
import { turnWords } from '../../../ui/battle/turnWords.js';
import { Button, Caption, Note, Stack } from '../../../ui/controls.js';
import { BoardWithPanel } from '../../controls/BoardWithPanel.js';
import { LinkButton } from '../../controls/controls.js';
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
import { openGame } from './openGame.js';
import { useAim } from './useAim.js';
import { useHint } from './useHint.js';

const Panel = styled(Stack)`
  --hull-square: 29px;
  gap: 12px;
  min-height: var(--room);

  @media ${COMPACT} {
    --hull-square: 18px;
    gap: 6px;
    min-height: 0;

    h1 {
      font-size: 22px;
    }
  }
`;

function againstPar(over: number): string {
  if (over === 0) return t('Level with the Admiral’s average.');
  return over < 0
    ? t('{count, plural, other {# under par}}, which is the Admiral’s average. // shots', { count: -over })
    : t('{count, plural, other {# over par}}, which is the Admiral’s average. // shots', { count: over });
}

type OneSidedProps = {
  game: SavedGame;
  title: string;
  caption: string;
  /** What the game is, in a line. */
  note: ReactNode;
  /** More figures, by their captions. */
  figures?: Record<string, ReactNode>;
  /** The first lines of the result to share. */
  lines?(shots: number, par?: number): string[];
  /** More for the panel, in play and after. */
  beside?: ReactNode;
};

/** One player against a hidden fleet, with the Admiral's average as par. */
export function OneSided({
  game,
  title,
  caption,
  note,
  figures,
  lines,
  beside,
}: OneSidedProps): ReactElement {
  const [{ players, start, current, takeHint }] = useState(() => openGame(game));
  const [seat] = players;
  useEffect(start, [start]);
  const snapshot = usePlayer(seat);
  const { enemy: view, revealed, log } = snapshot;
  const isOver = !!revealed;
  const compact = useCompact();
  const hint = useHint(snapshot, takeHint);
  const aim = useAim(seat, snapshot, hint.advice?.squares);
  const { value: par, progress } = useAnswer(
    useCallback((ask: Ask) => ask('par', game.record.rules, targetFleetOf(game)), [game]),
  );

  const actions = (
    <Actions>
      {compact && <FireButton aim={aim} ready />}
      {seat.mayTakeHint && <Button onClick={hint.request}>{t('Hint')}</Button>}
      {!compact && <FireButton aim={aim} ready />}
    </Actions>
  );

  const { length: shots } = view.shots;
  const { sender } = game;
  const parAndMore = { [t('Par // the score to match, as in golf')]: par, ...figures };
  const ending = isOver && (
    <Ending
      isMain
      game={current()}
      end={snapshot}
      figures={
        sender?.shots
          ? {
              [t('Your shots')]: shots,
              [sender.hadHints
                ? t('{name}’s, with hints // shots', { name: senderName(sender) })
                : t('{name}’s // shots', { name: senderName(sender) })]: sender.shots,
            }
          : parAndMore
      }
      lines={lines?.(shots, par)}
      next={
        game.mode === 'challenge' &&
        !sender?.shots && (
          <LinkButton $primary href={`/challenge/answer/${current().id}`}>
            {t('Now sink mine')}
          </LinkButton>
        )
      }
      more={<CopyReplay game={current} />}
    >
      <b>{describeRivalry(current()) ?? (par && againstPar(shots - par))}</b>
    </Ending>
  );

  return (
    <Page title={title} headed>
      <BoardWithPanel $spare={110}>
        <EnemyWaters view={view} revealed={revealed} aim={aim} advice={hint.advice} />
        <Panel>
          {compact && !isOver && actions}
          <div>
            <Caption>{caption}</Caption>
            {!isOver && <h1>{title}</h1>}
          </div>
          {ending || (
            <>
              <Figures figures={{ [t('Shots')]: shots, ...parAndMore }} />
              {progress !== undefined && <Progress label={t('Working out par')} share={progress} />}
              <Fleet
                label={t('Enemy ships')}
                fleet={view.rules.fleet}
                afloat={view.afloat}
                shots={view.shots}
              />
              {compact ? <LastShots log={log} /> : actions}
            </>
          )}
          <Note>{(!isOver && hint.words) || note}</Note>
          {beside}
          {!compact && !isOver && (
            <Side style={{ flex: 1, minHeight: 120 }}>
              <Log log={log} perRound={shotsInOneSidedTurn(view.rules)} />
            </Side>
          )}
        </Panel>
      </BoardWithPanel>
      <Announcer
        log={log}
        hint={hint.words}
        aim={isOver ? null : aim}
        ending={isOver ? turnWords(snapshot) : t('Your shot')}
      />
    </Page>
  );
}
