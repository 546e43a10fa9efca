import { Gameboard, type Rules } from 'battleships';
import { Board } from 'battleships/react';
import { useCallback, useMemo, useRef, type ReactElement } from 'react';
import type { HabitName } from '../../../ai/internal.js';
import { oddsOverlay } from '../../features/boards/odds.js';
import { plural, rulesTitle } from '../../model/words.js';
import { pastFleets } from '../../play/pastFleets.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
import type { Ask } from '../../services/worker/ask.js';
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
};

/** What the Admiral has noticed in the player's past fleets, and the way to make it forget. */
export default function Dossier({ rules, onClose }: { rules: Rules; onClose(): void }): ReactElement {
  const { forgottenAt } = useSettings();
  const { value, problem } = useAnswer(
    useCallback(
      async (ask: Ask) => ask('noticedHabits', rules, await pastFleets(rules, forgottenAt, Infinity)),
      [rules, forgottenAt],
    ),
  );
  const water = useMemo(() => new Gameboard(rules).opponentView(), [rules]);
  const overlay = oddsOverlay(value?.used.flat(), rules, 'of your fleets');

  const finding = useRef<HTMLParagraphElement>(null);
  function forget(): void {
    finding.current!.focus(); // the button is about to go
    changeSettings({ forgottenAt: Date.now() });
  }

  return (
    <Dialog title="What the Admiral knows" onClose={onClose}>
      <Note>
        The Admiral studies your fleets from finished battles under the same rules, and never the one in play.
        Nothing leaves this browser.
      </Note>
      <p role="status" ref={finding} tabIndex={-1}>
        {value?.fleets === 0 && `Nothing yet: there is no ${rulesTitle(rules)} fleet of yours to learn from.`}
        {!!value?.fleets &&
          `From ${plural(value.fleets, 'fleet')}: ${value.habits.map((habit) => FINDINGS[habit]).join(' ') || 'no habit stands out.'}`}
      </p>
      {problem && <Alarm role="alert">{problem}</Alarm>}
      {!!value?.fleets && (
        <>
          <Board
            view={water}
            label="Where you have put ships"
            style={{ maxWidth: 320, alignSelf: 'center', flex: 'none' }}
            renderCell={overlay.dot}
            labels={{ cell: (square, name) => overlay.name(square, name.split(',')[0]!) }}
          />
          <Row>
            <Button onClick={forget}>Forget my fleets</Button>
            <Note>Your games are kept.</Note>
          </Row>
        </>
      )}
    </Dialog>
  );
}
