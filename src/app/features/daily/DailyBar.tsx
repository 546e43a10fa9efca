import { useState, type ComponentProps, type ReactElement } from 'react';
import { formatTime, plural } from '../../model/words.js';
import { dailyId } from '../../play/dailyFleet.js';
import { dailyPuzzles } from '../../play/dailyPuzzle.js';
import { describeSolve } from '../../play/puzzleRecords.js';
import { useToday } from '../../play/useToday.js';
import { gameIds, readSummary } from '../../services/storage/games.js';
import { Calendar } from '../../ui/Calendar.js';
import { Button, Note, Row, Stack } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';
import { DailyCards } from './DailyCards.js';

type Mark = ReturnType<ComponentProps<typeof Calendar>['markOf']>;

function fleetMark(date: string): Mark {
  const shots = gameIds(dailyId(date))
    .flatMap((id) => readSummary(id)?.result?.shots ?? [])
    .at(-1);
  return shots ? { short: String(shots), long: `sunk in ${plural(shots, 'shot')}` } : undefined;
}

function puzzleMarks(): (date: string) => Mark {
  const puzzles = dailyPuzzles();
  return (date) => {
    const solve = puzzles.get(date)?.solve;
    return solve && { short: formatTime(solve.seconds), long: `solved in ${describeSolve(solve)}` };
  };
}

/** The day's fleet beside its puzzle, each with how it stands, and the way to past dates. */
export function DailyBar({ showing }: { showing: 'fleet' | 'puzzle' }): ReactElement {
  const [open, setOpen] = useState(false);
  const now = useToday();
  const route = showing === 'fleet' ? '/daily' : '/daily/puzzle';
  return (
    <Stack $gap={6} style={{ flexBasis: showing === 'puzzle' ? '100%' : undefined }}>
      <DailyCards current={showing} />
      <Row>
        <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
          Calendar
        </Button>
      </Row>
      {open && (
        <Dialog title={showing === 'fleet' ? 'Past fleets' : 'Past puzzles'} onClose={() => setOpen(false)}>
          <Calendar
            until={now}
            hrefOf={(date) => `${route}/${date}`}
            markOf={showing === 'fleet' ? fleetMark : puzzleMarks()}
          />
          <Note>Any past date can be played, but it does not count for your streak.</Note>
        </Dialog>
      )}
    </Stack>
  );
}
