import type { PlayerSnapshot } from 'battleships';
import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { luckOf, percent } from '../../../ai/internal.js';
import { CopyReplay } from '../../features/sharing/CopyReplay.js';
import { describeGame, verdictBetween, verdictOn } from '../../model/describeGame.js';
import { isHunt, isOwnGame, namesIn, type SavedGame } from '../../model/game.js';
import { plural } from '../../model/words.js';
import { beginPractice } from '../../play/openHunt.js';
import type { Ask } from '../../services/worker/ask.js';
import { useAnswer } from '../../services/worker/useAnswer.js';
import { Page } from '../../shell/Page.js';
import { BoardWithPanel } from '../../ui/BoardWithPanel.js';
import { Alarm, Button, Caption, LinkButton, Note, Row, Stack } from '../../ui/controls.js';
import { Figures } from '../../ui/Figures.js';
import { LineChart } from '../../ui/LineChart.js';
import { Progress } from '../../ui/Progress.js';
import { CostlyShots } from './CostlyShots.js';
import { LayoutVerdict } from './LayoutVerdict.js';
import { ShotStepper } from './ShotStepper.js';

function signed(value: number, decimals = 0): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}

/** The headline, and the names of each side's shots and of the waters that they fell in. */
function wordsFor(
  game: SavedGame,
  end: PlayerSnapshot,
  shared: boolean,
): { headline: string; sides: string[]; waters: string[] } {
  const waters = ['Enemy waters', 'Your fleet'];
  switch (game.mode) {
    case 'battle':
      return {
        headline: verdictOn(end),
        sides: shared ? ['The player’s shots', 'The computer’s shots'] : ['Your shots', 'Their shots'],
        waters,
      };
    case 'live': {
      const [me, other] = namesIn(game.record);
      return {
        headline: verdictOn(end, game.result?.onTime),
        sides: [shared ? `${me}’s shots` : 'Your shots', `${other}’s shots`],
        waters,
      };
    }
    case 'pass': {
      const [a, b] = namesIn(game.record);
      return {
        headline: verdictBetween([a, b], end),
        sides: [`${a}’s shots`, `${b}’s shots`],
        waters: [`${b}’s waters`, `${a}’s waters`],
      };
    }
    case 'daily':
    case 'challenge':
    case 'practice':
      return { headline: `Sunk in ${plural(end.enemy.shots.length, 'shot')}`, sides: [], waters };
  }
}

const routeOf = ({ mode, id }: SavedGame): string =>
  mode === 'live' ? `/live/${id.split('-')[1]}` : mode === 'pass' ? '/pass' : '/';

type GameReviewProps = {
  game: SavedGame;
  /** What the player saw once it was over. */
  end: PlayerSnapshot;
  /** Whether it came by link, and so is someone else's game. */
  shared?: boolean;
  onAccuracy?(accuracy: number): void;
};

/** A finished game, shot by shot, with skill told from luck. */
export function GameReview({ game, end, shared, onAccuracy }: GameReviewProps): ReactElement {
  const enemy = end.revealed!;
  const own = isHunt(game) ? undefined : end.own;
  const [path, navigate] = useLocation();
  const [{ board, step }, setPlace] = useState({ board: enemy, step: 0 });
  const isPlayers = board === enemy;
  const {
    value: review,
    problem,
    progress,
  } = useAnswer(useCallback((ask: Ask) => ask('reviewShots', board), [board]));
  const par = useAnswer(useCallback((ask: Ask) => ask('parFor', board.rules, board.ships), [board])).value;
  useEffect(() => {
    if (review && isPlayers && isOwnGame(game)) onAccuracy?.(review.accuracy);
  }, [review, isPlayers, game, onAccuracy]);

  // The layout's verdict takes longest and stands lowest on the page, so it is asked for last.
  const [hasReviewed, setHasReviewed] = useState(false);
  if (review && !hasReviewed) setHasReviewed(true);

  const onStep = (next: number): void => setPlace({ board, step: next });
  function show(next: number): void {
    onStep(next);
    document.querySelector('[role=grid]')!.scrollIntoView({ block: 'nearest' });
  }
  function tryAgain(from: number): void {
    navigate(`/practice/${beginPractice(enemy, from)}`, { state: { review: path } });
  }

  const luck = (review?.shots ?? []).reduce((sums, shot) => [...sums, sums.at(-1)! + luckOf(shot)], [0]);
  const reach = Math.ceil(Math.max(1, ...luck.map(Math.abs)));
  const { headline, sides, waters } = wordsFor(game, end, !!shared);

  return (
    <Page title={shared ? 'Replay' : 'Review'} headed>
      <BoardWithPanel $spare={215}>
        <ShotStepper
          board={board}
          label={waters[isPlayers ? 0 : 1]!}
          reviewed={review?.shots[step]}
          step={step}
          onStep={onStep}
        />
        <Stack>
          <div>
            <Caption>{[shared && 'Shared', describeGame(game)].filter(Boolean).join(' · ')}</Caption>
            <h1>{headline}</h1>
          </div>
          {own && (
            <Row role="group" aria-label="Whose shots">
              <Button aria-pressed={isPlayers} onClick={() => setPlace({ board: enemy, step: 0 })}>
                {sides[0]}
              </Button>
              <Button aria-pressed={!isPlayers} onClick={() => setPlace({ board: own, step: 0 })}>
                {sides[1]}
              </Button>
            </Row>
          )}
          {problem && <Alarm role="alert">{problem}</Alarm>}
          {!review && !problem && <Progress label="Reviewing the shots" share={progress} />}
          <Figures
            figures={{
              Accuracy: review && percent(review.accuracy),
              'Luck, in hits': review && signed(review.luck, 1),
              'The Admiral’s score': par,
            }}
          />
          <Note>
            <b>Accuracy</b> compares each shot’s chance of a hit with the best there was. <b>Luck</b> is hits
            scored less hits expected. <b>The Admiral’s score</b> is the shots it takes to sink this fleet in
            a separate game. The odds assume a fleet placed at random.
            {review?.shots.some((shot) => shot.rough) &&
              ' In this game some are rough estimates, and so accuracy and luck are rough too.'}
          </Note>
          <LineChart
            title="Luck through the game"
            summary={`from ${signed(Math.min(...luck), 1)} at worst to ${signed(Math.max(...luck), 1)} at best`}
            values={luck}
            range={[-reach, reach]}
            format={signed}
            marked={step}
          />
          {review && (
            <CostlyShots
              review={review}
              step={step}
              onStep={show}
              onTryAgain={isPlayers ? tryAgain : undefined}
            />
          )}
          {own && hasReviewed && isOwnGame(game) && <LayoutVerdict own={own} shared={shared} />}
          <Row>
            <LinkButton href={shared ? '/' : routeOf(game)}>
              {shared ? 'Play a battle' : 'Back to the battle'}
            </LinkButton>
            <CopyReplay game={() => game} />
          </Row>
        </Stack>
      </BoardWithPanel>
    </Page>
  );
}
