import { formatCoord, Gameboard, type Rules } from 'battleships';
import { Board } from 'battleships/react';
import { useCallback, useMemo, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { HabitName } from '../../ai/habits/habitWeights.js';
import type { Learner } from '../../ai/roster.js';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { sentences, t } from '../../languages/current.js';
import { Alarm, Button, Note, Row } from '../../ui/controls.js';
import { rulesTitle } from '../../ui/titles.js';
import { Dialog } from '../controls/Dialog.js';
import { oddsOverlay, type OddsUnit } from '../games/battle/odds.js';
import { OPPONENTS } from '../games/characters/cast.js';
import { changeSettings, useSettings } from '../storage/settings.js';
import { now } from '../support/clock.js';
import type { Ask } from '../worker/ask.js';
import type { dossier } from '../worker/tasks.js';
import { useAnswer } from '../worker/useAnswer.js';
import { pastGames } from './pastGames.js';

const FINDINGS: Record<HabitName, Phrase> = {
  'same-fleet': phrase('You use the very same layout again.'),
  'old-places': phrase('You put ships back where they have been before.'),
  edge: phrase('You favour the edge of the chart.'),
  inland: phrase('You keep away from the edge.'),
  region: phrase('You favour some waters over others.'),
  horizontal: phrase('You lay most ships across.'),
  vertical: phrase('You lay most ships up and down.'),
  apart: phrase('You keep your ships from touching.'),
  spread: phrase('You spread your fleets evenly, edges and all.'),
  'fresh-waters': phrase('You move on to squares that you have used least.'),
};

const Charts = styled.div`
  display: flex;
  flex: none;
  justify-content: center;
  gap: 12px;

  figure {
    flex: 0 1 320px;
    min-width: 0;
    margin: 0;
    text-align: center;
  }
`;

type ChartProps = { rules: Rules; label: string; shares: readonly number[]; unit: OddsUnit };

function Chart({ rules, label, shares, unit }: ChartProps): ReactElement {
  const water = useMemo(() => new Gameboard(rules).opponentView(), [rules]);
  const overlay = oddsOverlay(shares, rules, unit);
  return (
    <figure>
      <Board
        view={water}
        label={label}
        renderCell={overlay.dot}
        labels={{ cell: (square) => overlay.name(square, formatCoord(square.at)) }}
      />
      <Note as="figcaption">{label}</Note>
    </figure>
  );
}

function describeFindings({ fleets, habits, search }: ReturnType<typeof dossier>): string {
  const findings = sentences(
    ...habits.map((habit) => FINDINGS[habit]),
    search?.hasPattern && t('You search in a pattern, so it hides where you look last. // it: the Corsair'),
  );
  const values = { count: fleets, findings };
  if (!findings)
    return search
      ? t('From {count, plural, one {# game} other {# games}}: no habit stands out.', values)
      : t('From {count, plural, one {# fleet} other {# fleets}}: no habit stands out.', values);
  return search
    ? t('From {count, plural, one {# game} other {# games}}: {findings} // findings: whole sentences', values)
    : t(
        'From {count, plural, one {# fleet} other {# fleets}}: {findings} // findings: whole sentences',
        values,
      );
}

type DossierProps = { who: Learner; rules: Rules; onClose(): void };

/** What the Admiral or the Corsair has noticed in the player's past games, and the way to make them forget. */
export default function Dossier({ who, rules, onClose }: DossierProps): ReactElement {
  const { forgottenAt } = useSettings();
  const { value, problem } = useAnswer(
    useCallback(
      async (ask: Ask) => ask('dossier', who, rules, await pastGames(who, rules, forgottenAt)),
      [who, rules, forgottenAt],
    ),
  );
  const isCorsair = who === 'corsair';

  const finding = useRef<HTMLParagraphElement>(null);
  function forget(): void {
    finding.current!.focus(); // the button is about to go
    changeSettings({ forgottenAt: now() });
  }

  return (
    <Dialog title={t('What {opponent} knows', { opponent: OPPONENTS[who].mention })} onClose={onClose}>
      <Note>
        {isCorsair
          ? t(
              'The Corsair studies your fleets and shots from finished battles under the same rules, and never the one in play.',
            )
          : t(
              'The Admiral studies your fleets from finished battles under the same rules, and never the one in play.',
            )}
      </Note>
      <p role="status" ref={finding} tabIndex={-1}>
        {value?.fleets === 0 &&
          t(
            'Nothing yet: there is no {rules} fleet of yours to learn from. // rules: their name, such as Classic',
            { rules: rulesTitle(rules) },
          )}
        {!!value?.fleets && describeFindings(value)}
      </p>
      {problem && <Alarm role="alert">{problem}</Alarm>}
      {!!value?.fleets && (
        <>
          <Charts>
            <Chart
              rules={rules}
              label={t('Where you have put ships')}
              shares={value.used.flat()}
              unit="fleets"
            />
            {value.search && (
              <Chart
                rules={rules}
                label={t('Where you fire early')}
                shares={value.search.early}
                unit="games"
              />
            )}
          </Charts>
          <Row>
            <Button onClick={forget}>
              {isCorsair ? t('Forget my fleets and shots') : t('Forget my fleets')}
            </Button>
            <Note>
              {t('{opponent} forgets too. Your games are kept.', {
                opponent: OPPONENTS[isCorsair ? 'admiral' : 'corsair'].title,
              })}
            </Note>
          </Row>
        </>
      )}
    </Dialog>
  );
}
