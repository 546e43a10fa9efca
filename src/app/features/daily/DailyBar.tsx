import { useState, type ComponentProps, type ReactElement } from 'react';
import { formatTime, plural } from '../../model/words.js';
import { fleetTries } from '../../play/dailyFleet.js';
import { puzzleTries } from '../../play/dailyPuzzle.js';
import { describeSolve } from '../../play/puzzleRecords.js';
import { useToday } from '../../play/useToday.js';
import { Calendar } from '../../ui/Calendar.js';
import { Button, Note, Row, Stack } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';
import { DailyCards } from './DailyCards.js';

type Mark = ReturnType<ComponentProps<typeof Calendar>['markOf']>;

/** A late play's figure is in brackets. */
const marked = (short: string, long: string, scored?: boolean): Mark =>
  scored ? { short, long } : { short: `(${short})`, long: `${long}, late` };

function fleetMarks(): (date: string) => Mark {
  const tries = fleetTries();
  return (date) => {
    const { result, scored } = tries.get(date) ?? {};
    return result
      ? marked(String(result.shots), `sunk in ${plural(result.shots, 'shot')}`, scored)
      : undefined;
  };
}

function puzzleMarks(): (date: string) => Mark {
  const tries = puzzleTries();
  return (date) => {
    const { solve, scored } = tries.get(date) ?? {};
    return solve && marked(formatTime(solve.seconds), `solved in ${describeSolve(solve)}`, scored);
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
            markOf={showing === 'fleet' ? fleetMarks() : puzzleMarks()}
          />
          <Note>
            Any past date can be played late. Its result is in brackets, and does not count for your streak or
            your best.
          </Note>
        </Dialog>
      )}
    </Stack>
  );
}
