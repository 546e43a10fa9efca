import type { Shot } from 'battleships';
import { usePlayer } from 'battleships/react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SavedHunt } from '../../model/game.js';
import { plural } from '../../model/words.js';
import { openHunt } from '../../play/openHunt.js';
import { useAnswer } from '../../services/worker/useAnswer.js';
import { Page } from '../../shell/Page.js';
import { BoardWithPanel } from '../../ui/BoardWithPanel.js';
import { Button, Caption, LinkButton, Note, Row, Stack } from '../../ui/controls.js';
import { Figures } from '../../ui/Figures.js';
import { COMPACT, useCompact } from '../../ui/media.js';
import { Progress } from '../../ui/Progress.js';
import { Announcer } from '../battle/Announcer.js';
import { Actions } from '../battle/BattleLayout.js';
import { EnemyWaters } from '../battle/EnemyWaters.js';
import { FireButton } from '../battle/FireButton.js';
import { LastShots, Log } from '../battle/Log.js';
import { useAim } from '../battle/useAim.js';
import { useHint } from '../battle/useHint.js';
import { Fleet } from '../boards/Fleet.js';
import { CopyReplay } from '../sharing/CopyReplay.js';

const Panel = styled(Stack)`
  --hull-square: 29px;
  gap: 16px;
  max-height: var(--room);

  @media ${COMPACT} {
    --hull-square: 18px;
    gap: 6px;
    max-height: none;

    h1 {
      font-size: 22px;
    }
  }
`;

type Score = { shots: readonly Shot[]; par: number | undefined };

function againstPar(over: number): string {
  if (over === 0) return 'Level with the Admiral.';
  return over < 0
    ? `${-over} under par: you beat the Admiral.`
    : `${over} over par: the Admiral wins this one.`;
}

type HuntProps = {
  game: SavedHunt;
  title: string;
  caption: string;
  /** What the game is, in a line. */
  note: ReactNode;
  /** More figures, by their captions. */
  figures?: Record<string, ReactNode>;
  /** Buttons to offer first once the fleet is sunk. */
  onceSunk?(score: Score): ReactNode;
};

/** One player against a hidden fleet, with the Admiral's score as par. */
export function Hunt({ game, title, caption, note, figures, onceSunk }: HuntProps): ReactElement {
  const [{ seat, saving, start, par: askPar }] = useState(() => openHunt(game));
  useEffect(start, [start]);
  const snapshot = usePlayer(seat);
  const { enemy: view, revealed, log } = snapshot;
  const isOver = !!revealed;
  const compact = useCompact();
  const hint = useHint(snapshot, saving.countHint);
  const aim = useAim(seat, snapshot, hint.advice?.squares);
  const { value: par, progress } = useAnswer(askPar);

  const actions = isOver ? (
    <Row>
      {onceSunk?.({ shots: view.shots, par })}
      <CopyReplay game={saving.current} primary={game.mode === 'challenge'} />
      <LinkButton href={`/review/${saving.current().id}`}>Review</LinkButton>
    </Row>
  ) : (
    <Actions>
      {compact && <FireButton aim={aim} ready />}
      {game.mode !== 'daily' && <Button onClick={hint.request}>Hint</Button>}
      {!compact && <FireButton aim={aim} ready />}
    </Actions>
  );

  return (
    <Page title={title} headed>
      <BoardWithPanel $spare={110}>
        <EnemyWaters view={view} revealed={revealed} aim={aim} advice={hint.advice} />
        <Panel>
          {compact && !isOver && actions}
          <div>
            <Caption>{caption}</Caption>
            <h1>{isOver ? `Sunk in ${plural(view.shots.length, 'shot')}` : title}</h1>
          </div>
          <Figures figures={{ Shots: view.shots.length, Par: par, ...figures }} />
          {progress !== undefined && <Progress label="Working out par" share={progress} />}
          {isOver && par && <strong>{againstPar(view.shots.length - par)}</strong>}
          {!isOver && (
            <Fleet label="Enemy ships" fleet={view.rules.fleet} afloat={view.afloat} shots={view.shots} />
          )}
          {(!compact || isOver) && actions}
          {compact && !isOver && <LastShots log={log} />}
          <Note>{(!isOver && hint.words) || note}</Note>
          {!compact && <Log log={log} />}
        </Panel>
      </BoardWithPanel>
      <Announcer
        log={log}
        hint={hint.words}
        aim={isOver ? null : aim}
        ending={isOver ? 'You win' : 'Your shot'}
      />
    </Page>
  );
}
