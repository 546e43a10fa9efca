import { useState, type ReactElement } from 'react';
import { list, phrase } from '../../../domain/support/phrase.js';
import { t } from '../../../languages/current.js';
import { Button, Note, Row } from '../../../ui/controls.js';
import { today } from '../../../ui/today.js';
import { Field } from '../../controls/controls.js';
import { Dialog } from '../../controls/Dialog.js';
import { timeOf } from '../../games/game.js';
import { MODES } from '../../games/modes.js';
import { allSummaries, removeGame } from '../../games/storage/games.js';
import type { GameSummary } from '../../games/summary.js';
import { addDays, formatDate, startOf } from '../../support/calendar.js';

const AGES = [
  { days: 365, name: phrase('A year // follows “Older than”') },
  { days: 91, name: phrase('Three months // follows “Older than”') },
  { days: 30, name: phrase('A month // follows “Older than”') },
  { days: 7, name: phrase('A week // follows “Older than”') },
  { days: 1, name: phrase('A day // follows “Older than”') },
];

/** Whether a game may be removed. Daily fleets stay, and so do unfinished games that the logbook offers to resume. */
const mayGo = ({ mode, result }: GameSummary): boolean =>
  !MODES[mode].isKept && !!(result ?? MODES[mode].isUnlisted);

function listed(games: GameSummary[]): string {
  const counts = Object.entries(MODES).flatMap(([mode, { counted }]) => {
    const count = games.filter((game) => game.mode === mode).length;
    return count > 0 ? t(counted(count)) : [];
  });
  return t(list('and', counts));
}

type RemoveOldGamesProps = { onRemoved(count: number): void; onClose(): void };

/** Asks how old a game must be to go, and says exactly what would. */
export function RemoveOldGames({ onRemoved, onClose }: RemoveOldGamesProps): ReactElement {
  const [entries] = useState(() => allSummaries());
  const [age, setAge] = useState(AGES[0]!.days);
  const date = addDays(today(), -age);
  const games = entries.filter((game) => mayGo(game) && timeOf(game) < startOf(date));

  function remove(): void {
    if (games.length === 0) return;
    onClose();
    games.forEach(removeGame);
    onRemoved(games.length);
  }

  return (
    <Dialog title={t('Remove old games')} onClose={onClose} closeLabel={null}>
      <Field>
        {t('Older than')}
        <select value={age} onChange={(event) => setAge(Number(event.target.value))}>
          {AGES.map(({ days, name }) => (
            <option key={days} value={days}>
              {t(name)}
            </option>
          ))}
        </select>
      </Field>
      <p role="status">
        {games.length === 0
          ? t('There is nothing to remove from before {date}.', { date: formatDate(date) })
          : t(
              'This removes {games} from before {date}, with the reviews, the points on the charts, and what the Admiral learned there. // games: such as “3 battles and 1 online game”',
              { games: listed(games), date: formatDate(date) },
            )}
      </p>
      <Note>
        {t(
          'Your wins and losses still count. Daily fleets and unfinished games in the list stay. Only importing an earlier export can bring the others back.',
        )}
      </Note>
      <Row>
        <Button onClick={onClose}>{t('Cancel')}</Button>
        <Button $primary aria-disabled={games.length === 0} onClick={remove}>
          {t('Remove for good')}
        </Button>
      </Row>
    </Dialog>
  );
}
