import { useCallback, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { nameOfRules } from '../../domain/rules/ruleSets.js';
import { t } from '../../languages/current.js';
import { Caption, Card, HeadingRow, Stack } from '../../ui/controls.js';
import { rulesTitle } from '../../ui/titles.js';
import { describeRules } from '../../ui/words.js';
import { Field } from '../controls/controls.js';
import { LineChart } from '../controls/LineChart.js';
import { shotsToSink } from '../games/game.js';
import { commonestMistake, MISTAKE_WORDS } from '../games/mistakes.js';
import { rankedGames } from '../games/rank.js';
import { sayScore } from '../games/scoreWords.js';
import { noteReview, readGame } from '../games/storage/games.js';
import { hasSpecialGrade } from '../games/storage/gameSchema.js';
import type { GameSummary } from '../games/summary.js';
import { formatShare } from '../support/numbers.js';
import type { Ask } from '../worker/ask.js';
import { useAnswer } from '../worker/useAnswer.js';

const GAMES_CHARTED = 40;

const GAMES_COACHED = 10;

const Charts = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
  gap: 12px;
`;

/** Reviews the games that have no accuracy yet, one at a time, for as long as they are on show. */
function useAccuracies(entries: GameSummary[]): void {
  const [tried, setTried] = useState<string[]>([]);
  const id = entries.find(({ id, result }) => !result?.mistakes && !tried.includes(id))?.id;
  const review = useCallback(
    async (ask: Ask) => {
      noteReview(id!, await ask('grade', readGame(id!)!, 'me'));
      return true;
    },
    [id],
  );
  const { value: isDone, problem } = useAnswer(id ? review : null);
  // The chart simply goes without a game that cannot be reviewed.
  if (id && (isDone || problem)) setTried([...tried, id]);
}

const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const summarise = (mean: string | number, last: string | number): string =>
  t('{mean} on average, {last} last time', { mean, last });

/** The title of each game's rules. Custom rules that read alike, but differ in land or prices, are numbered. */
function titlesOf(games: readonly GameSummary[]): string[] {
  const detailsByTitle = new Map<string, string[]>();
  return games.map(({ rules }) => {
    const title = nameOfRules(rules) ? rulesTitle(rules) : describeRules(rules);
    const details = JSON.stringify([rules.islands, rules.weapons, rules.charges]);
    const known = [...new Set(detailsByTitle.get(title)).add(details)];
    detailsByTitle.set(title, known);
    return details === known[0] ? title : `${title} (${known.indexOf(details) + 1})`;
  });
}

/** Scores and accuracy over the latest games under one set of rules, as others would not compare. */
export function Trends({ finished }: { finished: GameSummary[] }): ReactElement {
  const titles = titlesOf(finished);
  const [chosen, setChosen] = useState<string>();
  const title = chosen && titles.includes(chosen) ? chosen : titles[0];
  const games = finished
    .filter(({ result }, i) => titles[i] === title && result!.shots > 0)
    .slice(0, GAMES_CHARTED)
    .reverse();
  const recent = finished.slice(0, GAMES_COACHED);
  useAccuracies([...recent, ...rankedGames(finished), ...games, ...finished.filter(hasSpecialGrade)]);
  const mistake = commonestMistake(recent);
  // A lost battle stops early, so its shots say nothing of how long the fleet would have taken.
  const shots = games.flatMap((game) => shotsToSink(game) ?? []);
  const accuracies = games.flatMap(({ result }) => result!.accuracy ?? []);
  const range =
    shots.length > 0
      ? ([
          Math.floor((Math.min(...shots) - 1) / 10) * 10,
          Math.ceil((Math.max(...shots) + 1) / 10) * 10,
        ] as const)
      : ([0, 100] as const);
  return (
    <Stack $gap={8}>
      <HeadingRow style={{ alignItems: 'end', flexWrap: 'wrap' }}>
        <h2>
          {games.length > 1
            ? t('Over the last {count, plural, one {# game} other {# games}}', { count: games.length })
            : t('Your last game')}
        </h2>
        <Field>
          <select
            aria-label={t('Rules to chart')}
            value={title}
            onChange={(event) => setChosen(event.target.value)}
          >
            {[...new Set(titles)].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
      </HeadingRow>
      <Charts>
        <LineChart
          dotted
          title={sayScore('toSink', finished[titles.indexOf(title!)]!.rules)}
          summary={
            shots.length > 0
              ? summarise(Math.round(meanOf(shots)), shots.at(-1)!)
              : t('None sunk yet // no fleet')
          }
          values={shots}
          range={range}
          format={String}
        />
        <LineChart
          dotted
          title={t('Skill')}
          summary={
            accuracies.length > 0
              ? summarise(formatShare(meanOf(accuracies)), formatShare(accuracies.at(-1)!))
              : t('Being worked out')
          }
          values={accuracies}
          range={[0, 1]}
          format={formatShare}
        />
      </Charts>
      {mistake && (
        <Card $gap={4}>
          <Caption>
            {recent.length > 1
              ? t('Your commonest mistake in the last {count, plural, one {# game} other {# games}}', {
                  count: recent.length,
                })
              : t('Your commonest mistake in the last game')}
          </Caption>
          <h3>
            {t('{mistake}: {count, plural, one {# shot} other {# shots}}', {
              mistake: MISTAKE_WORDS[mistake.kind].name,
              count: mistake.count,
            })}
          </h3>
          <p>{t(MISTAKE_WORDS[mistake.kind].advice)}</p>
        </Card>
      )}
    </Stack>
  );
}
