import { Gameboard, type Rules } from 'battleships';
import { Board } from 'battleships/react';
import { useCallback, useMemo, useRef, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { HabitName, Learner } from '../../../ai/internal.js';
import { oddsOverlay } from '../../features/boards/odds.js';
import { OPPONENTS } from '../../model/cast.js';
import { plural, rulesTitle } from '../../model/words.js';
import { pastGames } from '../../play/pastGames.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
import type { Ask } from '../../services/worker/ask.js';
import type { dossier } from '../../services/worker/tasks.js';
import { useAnswer } from '../../services/worker/useAnswer.js';
import { Alarm, Button, Note, Row } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';

const FINDINGS: Record<HabitName, string> = {
  'same-fleet': 'You use the very same layout again.',
  'old-places': 'You put ships back where they have been before.',
  edge: 'You favour the edge of the chart.',
  inland: 'You keep away from the edge.',
  region: 'You favour some waters over others.',
  horizontal: 'You lay most ships across.',
  vertical: 'You lay most ships up and down.',
  apart: 'You keep your ships from touching.',
  spread: 'You spread your fleets evenly, edges and all.',
  'fresh-waters': 'You move on to squares that you have used least.',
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

type ChartProps = { rules: Rules; label: string; shares: readonly number[]; unit: string };

function Chart({ rules, label, shares, unit }: ChartProps): ReactElement {
  const water = useMemo(() => new Gameboard(rules).opponentView(), [rules]);
  const overlay = oddsOverlay(shares, rules, unit);
  return (
    <figure>
      <Board
        view={water}
        label={label}
        renderCell={overlay.dot}
        labels={{ cell: (square, name) => overlay.name(square, name.split(',')[0]!) }}
      />
      <Note as="figcaption">{label}</Note>
    </figure>
  );
}

function describeFindings({ fleets, habits, search }: ReturnType<typeof dossier>): string {
  const findings = habits.map((habit) => FINDINGS[habit]);
  if (search?.hasPattern) findings.push('You search in a pattern, so it hides where you look last.');
  return `From ${plural(fleets, search ? 'game' : 'fleet')}: ${findings.join(' ') || 'no habit stands out.'}`;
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
  const { rank } = OPPONENTS[who];
  const isCorsair = who === 'corsair';

  const finding = useRef<HTMLParagraphElement>(null);
  function forget(): void {
    finding.current!.focus(); // the button is about to go
    changeSettings({ forgottenAt: Date.now() });
  }

  return (
    <Dialog title={`What the ${rank} knows`} onClose={onClose}>
      <Note>
        The {rank} studies your {isCorsair ? 'fleets and shots' : 'fleets'} from finished battles under the
        same rules, and never the one in play. Nothing leaves this browser.
      </Note>
      <p role="status" ref={finding} tabIndex={-1}>
        {value?.fleets === 0 && `Nothing yet: there is no ${rulesTitle(rules)} fleet of yours to learn from.`}
        {!!value?.fleets && describeFindings(value)}
      </p>
      {problem && <Alarm role="alert">{problem}</Alarm>}
      {!!value?.fleets && (
        <>
          <Charts>
            <Chart
              rules={rules}
              label="Where you have put ships"
              shares={value.used.flat()}
              unit="of your fleets"
            />
            {value.search && (
              <Chart
                rules={rules}
                label="Where you fire early"
                shares={value.search.early}
                unit="of your games"
              />
            )}
          </Charts>
          <Row>
            <Button onClick={forget}>Forget my {isCorsair ? 'fleets and shots' : 'fleets'}</Button>
            <Note>The {isCorsair ? 'Admiral' : 'Corsair'} forgets too. Your games are kept.</Note>
          </Row>
        </>
      )}
    </Dialog>
  );
}
