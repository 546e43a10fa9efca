import { useState, type ComponentProps, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { Button, Note, Row, Stack } from '../../ui/controls.js';
import { formatTime } from '../../ui/words.js';
import { Calendar } from '../controls/Calendar.js';
import { Dialog } from '../controls/Dialog.js';
import { puzzleTries } from '../puzzles/dailyPuzzle.js';
import { useToday } from '../support/useToday.js';
import { DailyCards } from './DailyCards.js';
import { fleetTries } from './dailyFleet.js';

type Mark = ReturnType<ComponentProps<typeof Calendar>['markOf']>;

/** A late play's figure is in brackets. */
const marked = (short: string, long: string, scored?: boolean): Mark =>
  scored
    ? { short, long }
    : {
        short: `(${short})`,
        long: t('{result}, late // as in: sunk in 40 shots, late (played after its day)', { result: long }),
      };

function fleetMarks(): (date: string) => Mark {
  const tries = fleetTries();
  return (date) => {
    const { result, scored } = tries.get(date) ?? {};
    return result
      ? marked(
          String(result.shots),
          t('sunk in {count, plural, one {# shot} other {# shots}} // a daily fleet, after its date', {
            count: result.shots,
          }),
          scored,
        )
      : undefined;
  };
}

function puzzleMarks(): (date: string) => Mark {
  const tries = puzzleTries();
  return (date) => {
    const { solve, scored } = tries.get(date) ?? {};
    if (!solve) return undefined;
    const values = { time: formatTime(solve.seconds), count: solve.hints ?? 0 };
    const long = solve.hints
      ? t(
          'solved in {time}, with {count, plural, one {# hint} other {# hints}} // a daily puzzle, after its date',
          values,
        )
      : t('solved in {time} // a daily puzzle, after its date', values);
    return marked(values.time, long, scored);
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
          {t('Calendar')}
        </Button>
      </Row>
      {open && (
        <Dialog
          title={showing === 'fleet' ? t('Past fleets') : t('Past puzzles')}
          onClose={() => setOpen(false)}
        >
          <Calendar
            until={now}
            hrefOf={(date) => `${route}/${date}`}
            markOf={showing === 'fleet' ? fleetMarks() : puzzleMarks()}
          />
          <Note>
            {t(
              'Any past date can be played late. Its result is in brackets, and does not count for your streak or your best.',
            )}
          </Note>
        </Dialog>
      )}
    </Stack>
  );
}
