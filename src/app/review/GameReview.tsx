import type { OwnerView, PlayerSnapshot } from 'battleships';
import { useCallback, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { luckOf } from '../../ai/review/luck.js';
import { movesAt } from '../../domain/views/moves.js';
import { rich, sentences, t } from '../../languages/current.js';
import { Alarm, Button, Caption, Note, Row, Stack } from '../../ui/controls.js';
import { beginPractice } from '../challenge/linkedGames.js';
import { BoardWithPanel } from '../controls/BoardWithPanel.js';
import { LinkButton } from '../controls/controls.js';
import { Figures } from '../controls/Figures.js';
import { LineChart } from '../controls/LineChart.js';
import { Progress } from '../controls/Progress.js';
import { describeGame, describeRival, describeRivalry, opponentOf, sidesOf } from '../games/describeGame.js';
import { headlineOf } from '../games/ending/verdict.js';
import { autoShotsBy, isOneSided, seeksSpreadFleet, type SavedGame } from '../games/game.js';
import { CopyReplay } from '../games/links/CopyReplay.js';
import { MODES, routeOf } from '../games/modes.js';
import { noteReview } from '../games/storage/games.js';
import { Page } from '../shell/Page.js';
import { formatShare, signed } from '../support/numbers.js';
import type { Ask } from '../worker/ask.js';
import { useAnswer } from '../worker/useAnswer.js';
import { LayoutVerdict } from './LayoutVerdict.js';
import { Lessons } from './Lessons.js';
import { RaceChart } from './RaceChart.js';
import { ShotStepper } from './ShotStepper.js';

/** The names of each side's shots and of the waters that they fell in. */
function wordsFor(game: SavedGame, isNamed: boolean): { sides: string[]; waters: string[] } {
  const [a, b] = sidesOf(game);
  const shotsOf = (name: string): string => t('{name}’s shots', { name });
  const watersOf = (name: string): string => t('{name}’s waters', { name });
  if (isNamed && !isOneSided(game))
    return { sides: [shotsOf(a), shotsOf(b)], waters: [watersOf(b), watersOf(a)] };
  return {
    sides: [t('Your shots'), game.names ? shotsOf(b) : t('Their shots')],
    waters: [t('Enemy waters'), t('Your fleet')],
  };
}

const bold = (text: ReactNode): ReactElement => <b>{text}</b>;

type GameReviewProps = {
  game: SavedGame;
  /** What the player saw once it was over. */
  end: PlayerSnapshot;
  /** Whether it came by link, and so is someone else's game. */
  shared?: boolean;
};

/** A finished game, move by move, with skill and luck shown apart. */
export function GameReview({ game, end, shared }: GameReviewProps): ReactElement {
  const enemy = end.revealed!;
  const own = isOneSided(game) ? undefined : end.own;
  const [path, navigate] = useLocation();
  // `tryAgain` stores the side and the move in the history, so that coming back from practice reopens the review
  // there.
  const [{ board, step: chosen }, setPlace] = useState<{ board: OwnerView; step?: number }>({
    board: (history.state?.isSecondSide && own) || enemy,
    step: history.state?.step,
  });
  // A review opened from a tournament's table links back to it.
  const tournament: string | undefined = history.state?.tournament;
  const isPlayers = board === enemy;
  const side = isPlayers ? 'me' : 'enemy';
  const autoShots = autoShotsBy(game, end, side);
  const {
    value: review,
    problem,
    progress,
  } = useAnswer(useCallback((ask: Ask) => ask('review', game, side), [game, side]));
  const isSpread = isPlayers && seeksSpreadFleet(game);
  const step = chosen ?? review?.lessons[0]?.shots[0] ?? 0;
  const par = useAnswer(useCallback((ask: Ask) => ask('par', board.rules, board.ships), [board])).value;
  useEffect(() => {
    if (review && isPlayers && !shared) noteReview(game.id, review);
  }, [review, isPlayers, shared, game.id]);

  // The layout's verdict takes longest and stands lowest on the page, so it is asked for last.
  const [hasReviewed, setHasReviewed] = useState(false);
  if (review && !hasReviewed) setHasReviewed(true);

  const onStep = (next: number): void => setPlace({ board, step: next });
  function show(next: number): void {
    onStep(next);
    document.querySelector('[role=grid]')!.scrollIntoView({ block: 'nearest' });
  }
  function tryAgain(from: number): void {
    const place = { step: from, isSecondSide: !isPlayers, tournament };
    history.replaceState(place, '');
    navigate(`/practice/${beginPractice(board, from, isSpread)}`, { state: { review: path, place } });
  }

  const [word, rest] = headlineOf(game, end, shared);
  const hasWeapons = !!board.rules.weapons;
  const { isShared } = MODES[game.mode];
  const luck = (review?.moves ?? []).reduce((sums, made) => [...sums, sums.at(-1)! + luckOf(made)], [0]);
  const reach = Math.ceil(Math.max(1, ...luck.map(Math.abs)));
  const isNamed = !!(shared || isShared);
  const { sides, waters } = wordsFor(game, isNamed);

  return (
    <Page
      title={shared ? t('Replay // noun: a shared game') : t('Review // noun: the analysis of a game')}
      headed
    >
      <BoardWithPanel $spare={215}>
        <ShotStepper
          board={board}
          label={waters[isPlayers ? 0 : 1]!}
          reviewed={review?.moves[step]}
          step={step}
          onStep={onStep}
        />
        <Stack>
          <div>
            <Caption>
              {[shared && t('Shared // said of a game'), describeGame(game)].filter(Boolean).join(' · ')}
            </Caption>
            <h1>
              {word}{' '}
              <Note as="span" style={{ font: '18px var(--sans)' }}>
                {rest}
              </Note>
            </h1>
            {game.sender?.shots && <p>{sentences(describeRival(game), describeRivalry(game, shared))}</p>}
          </div>
          {tournament && (
            <Row>
              <LinkButton href={`/tournament/${tournament}`}>{t('Back to the tournament')}</LinkButton>
            </Row>
          )}
          {own && (
            <Row role="group" aria-label={t('Whose shots')}>
              <Button aria-pressed={isPlayers} onClick={() => setPlace({ board: enemy })}>
                {sides[0]}
              </Button>
              <Button aria-pressed={!isPlayers} onClick={() => setPlace({ board: own })}>
                {sides[1]}
              </Button>
            </Row>
          )}
          {problem && <Alarm role="alert">{problem}</Alarm>}
          {!review && !problem && <Progress label={t('Reviewing the shots')} share={progress} />}
          <Figures
            figures={{
              ...(movesAt(board).length > 0 && {
                [t('Skill')]: review && formatShare(review.accuracy),
                [t('Luck, in hits')]: review && signed(review.luck, 1),
              }),
              [hasWeapons ? t('The Admiral’s average // in turns') : t('The Admiral’s average')]: par,
            }}
          />
          {autoShots.length > 0 && (
            <p>
              {t(
                '{count, plural, one {The server fired # shot when time ran out. The review does not judge it.} other {The server fired # shots when time ran out. The review does not judge them.}}',
                { count: autoShots.length },
              )}
            </p>
          )}
          {review && review.moves.length > 0 && (
            <Lessons
              review={review}
              hasWeapons={hasWeapons}
              step={step}
              onStep={show}
              onTryAgain={isPlayers || isShared ? tryAgain : undefined}
            />
          )}
          <Note>
            {hasWeapons
              ? rich(
                  '<b>Skill</b> compares each shot with the best square, and each weapon with its best aim. <b>Luck</b> is hits scored less hits expected. <b>The Admiral’s average</b> is the turns it takes to sink this fleet, over many games.',
                  { b: bold },
                )
              : rich(
                  '<b>Skill</b> compares each shot’s chance of a hit with the best there was. <b>Luck</b> is hits scored less hits expected. <b>The Admiral’s average</b> is the shots it takes to sink this fleet, over many games.',
                  { b: bold },
                )}{' '}
            {sentences(
              isSpread
                ? t('The odds assume a fleet spread evenly, as the Corsair’s is.')
                : t('The odds assume a fleet placed at random.'),
              review?.moves.some(({ rough }) => rough) &&
                t(
                  'In this game some are rough estimates, and so skill and luck are rough too. // some of the odds',
                ),
            )}
          </Note>
          <RaceChart
            targets={own ? [enemy, own] : [enemy]}
            names={isNamed ? sidesOf(game) : [t('You // the player, as a label'), opponentOf(game)]}
          />
          <LineChart
            title={t('Luck through the game')}
            summary={t('from {least} at worst to {most} at best', {
              least: signed(Math.min(...luck), 1),
              most: signed(Math.max(...luck), 1),
            })}
            values={luck}
            range={[-reach, reach]}
            format={signed}
            marked={step}
          />
          {own && hasReviewed && !isShared && <LayoutVerdict own={own} shared={shared} />}
          <Row>
            {!tournament && (
              <LinkButton href={shared ? '/' : routeOf(game)}>
                {shared ? t('Play a battle') : t('Back to the battle')}
              </LinkButton>
            )}
            <CopyReplay game={() => game} />
          </Row>
        </Stack>
      </BoardWithPanel>
    </Page>
  );
}
