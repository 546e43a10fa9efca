import { useState, type ReactElement } from 'react';
import { addDays, formatDate, startOf, today } from '../../model/calendar.js';
import { timeOf } from '../../model/game.js';
import { MODES } from '../../model/modes.js';
import type { GameSummary } from '../../model/summary.js';
import { plural } from '../../model/words.js';
import { allSummaries, removeGame } from '../../services/storage/games.js';
import { Button, Field, Note, Row } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';

const DAYS_OLD = { 'A year': 365, 'Three months': 91, 'A month': 30, 'A week': 7, 'A day': 1 };
type Age = keyof typeof DAYS_OLD;

/** An unfinished game stays if the logbook offers to resume it. */
const mayGo = ({ mode, result }: GameSummary): boolean =>
  !MODES[mode].isKept && !!(result ?? MODES[mode].isUnlisted);

function listed(games: GameSummary[]): string {
  const counts = Object.entries(MODES).flatMap(([mode, { noun }]) => {
    const count = games.filter((game) => game.mode === mode).length;
    return count > 0 ? plural(count, noun) : [];
  });
  return new Intl.ListFormat('en-GB').format(counts);
}

type RemoveOldGamesProps = { onRemoved(count: number): void; onClose(): void };

/** Asks how old a game must be to go, and says exactly what would. */
export function RemoveOldGames({ onRemoved, onClose }: RemoveOldGamesProps): ReactElement {
  const [entries] = useState(() => allSummaries());
  const [age, setAge] = useState<Age>('A year');
  const date = addDays(today(), -DAYS_OLD[age]);
  const games = entries.filter((game) => mayGo(game) && timeOf(game) < startOf(date));

  function remove(): void {
    if (games.length === 0) return;
    onClose();
    games.forEach(removeGame);
    onRemoved(games.length);
  }

  return (
    <Dialog title="Remove old games" onClose={onClose} closeLabel={null}>
      <Field>
        Older than
        <select value={age} onChange={(event) => setAge(event.target.value as Age)}>
          {Object.keys(DAYS_OLD).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </Field>
      <p role="status">
        {games.length === 0
          ? `There is nothing to remove from before ${formatDate(date)}.`
          : `This removes ${listed(games)} from before ${formatDate(date)}, with the reviews, the points on the charts, and what the Admiral learned there.`}
      </p>
      <Note>
        Your wins and losses still count. Daily fleets and unfinished games in the list stay. There is no
        undo, and an import into this browser will not bring them back.
      </Note>
      <Row>
        <Button onClick={onClose}>Cancel</Button>
        <Button $primary aria-disabled={games.length === 0} onClick={remove}>
          Remove for good
        </Button>
      </Row>
    </Dialog>
  );
}
