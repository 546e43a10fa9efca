import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Caption, Card, Row, Stack } from '../../ui/controls.js';
import { LinkButton } from '../controls/controls.js';
import { OPPONENT_IDS } from '../../ai/roster.js';
import { OPPONENTS } from '../games/characters/cast.js';
import { Portrait } from '../games/characters/Portrait.js';
import { timeOf } from '../games/game.js';
import { MODES } from '../games/modes.js';
import { describeNext, rankOf } from '../games/rank.js';
import { sayName } from '../games/names.js';
import { rivalsIn, scoreOf } from '../games/score.js';
import { formerIds } from '../games/storage/formerIds.js';
import { allSummaries, countedResults, countedSummaries } from '../games/storage/games.js';
import { isInLogbook, type GameSummary } from '../games/summary.js';
import { OpenGames } from '../online/seats/OpenGames.js';
import { puzzleRecords } from '../puzzles/puzzleRecords.js';
import { Page } from '../shell/Page.js';
import { useStored } from '../storage/Collection.js';
import { DeviceControls } from './copy/DeviceControls.js';
import { ServerCopy } from './copy/ServerCopy.js';
import { BackupControls } from './files/BackupControls.js';
import { GameList } from './GameList.js';
import { SolvedPuzzles } from './SolvedPuzzles.js';
import { Trends } from './Trends.js';

const Book = styled(Stack)`
  gap: 22px;
  max-width: 1040px;
  margin: 10px auto;
`;

const Scores = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(45%, 180px), 1fr));
  gap: 8px;
  list-style: none;

  li {
    flex-direction: row;
    align-items: center;
    gap: min(10px, 1.8vw);
    padding: 10px min(10px, 1.5vw);
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    font: 600 clamp(15px, 4.4vw, 20px) / 1.2 var(--serif);
  }
`;

const listedGames = (): GameSummary[] =>
  allSummaries()
    .filter(isInLogbook)
    .sort((a, b) => timeOf(b) - timeOf(a));

const describeWins = (won: number, lost: number): string =>
  t('Won {won} of {played} // games', { won, played: won + lost });

/** Removed games count too. It shows nothing until someone has been met. */
function WinsPerOpponent(): ReactNode {
  const outcomes = useStored(countedResults);
  const scores = OPPONENT_IDS.map((id) => ({ id, ...scoreOf({ mode: 'battle', opponent: id }, outcomes) }));
  const rivals = rivalsIn(outcomes, formerIds());
  if (rivals.length === 0 && scores.every(({ won, lost }) => won + lost === 0)) return null;
  return (
    <Scores aria-label={t('Wins against each opponent')}>
      {scores.map(({ id, won, lost }) => (
        <Card as="li" key={id}>
          <Portrait who={id} size={44} />
          <p>
            <Caption>{t(OPPONENTS[id].rank)}</Caption>{' '}
            <b>{won + lost > 0 ? describeWins(won, lost) : t('Not yet met // an opponent')}</b>
          </p>
        </Card>
      ))}
      {rivals.map(({ id, name, score: { won, lost } }) => (
        <Card as="li" key={id ?? `named ${name}`}>
          <p>
            <Caption>
              <bdi>{sayName(name)}</bdi>
            </Caption>{' '}
            <b>{describeWins(won, lost)}</b>
          </p>
        </Card>
      ))}
    </Scores>
  );
}

/** Past games, the score against each opponent, and the trend. */
export default function LogbookScreen(): ReactElement {
  const games = useStored(listedGames);
  const countedIds = new Set(useStored(countedSummaries).map(({ id }) => id));
  const rank = rankOf(games.filter(({ id }) => countedIds.has(id)));
  const solved = useStored(puzzleRecords).filter(({ solve }) => solve);
  const finished = games.filter(
    (game) => game.result && countedIds.has(game.id) && !MODES[game.mode].isShared,
  );
  return (
    <Page title={t('Logbook')} headed>
      <Book>
        <h1>{t('Logbook')}</h1>
        <OpenGames />
        {games.some(({ result }) => result) && (
          <Card $gap={2}>
            <Caption>{t('Your rank')}</Caption>
            <h2>{rank.title ? t(rank.title) : t('Unranked')}</h2>
            <p>{describeNext(rank)}</p>
          </Card>
        )}
        <WinsPerOpponent />
        {finished.some(({ result }) => result!.shots > 0) && <Trends finished={finished} />}
        {games.length > 0 ? (
          <GameList games={games} countedIds={countedIds} />
        ) : (
          <Card>
            <h2>{solved.length > 0 ? t('No battles yet') : t('The pages are blank')}</h2>
            <p>
              {t('Every game you play is written here, with a review that tells your skill from your luck.')}
            </p>
            <Row>
              <LinkButton href="/" $primary>
                {t('Fight a battle')}
              </LinkButton>
              <LinkButton href="/daily">{t('Sink the daily fleet')}</LinkButton>
            </Row>
          </Card>
        )}
        <SolvedPuzzles solved={solved} />
        <Stack>
          <ServerCopy />
          <BackupControls games={games}>
            <DeviceControls />
          </BackupControls>
        </Stack>
      </Book>
    </Page>
  );
}
