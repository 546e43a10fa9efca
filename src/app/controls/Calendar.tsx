import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { list } from '../../domain/support/phrase.js';
import { locale, t } from '../../languages/current.js';
import { Button, Caption, HeadingRow } from '../../ui/controls.js';

const Month = styled(HeadingRow)`
  align-items: center;
  gap: 6px;
  text-align: center;

  h3 {
    min-width: 0;
  }

  button {
    flex: none;
    padding-inline: 10px;
  }

  /* A long month name does not fit between the buttons. */
  @media (max-width: 359px) {
    flex-wrap: wrap;

    h3 {
      order: -1;
      width: 100%;
    }
  }
`;

const Days = styled.ol`
  display: grid;
  grid-template-columns: repeat(7, 1fr);
  gap: 3px;
  list-style: none;
  text-align: center;

  li > * {
    display: grid;
    align-content: center;
    min-height: 44px;
    line-height: 1.15;
    text-decoration: none;
  }

  a {
    border: 1px solid var(--rule);
    background: var(--card);
  }

  [data-done='true'] {
    border: 2px solid var(--brass);
  }

  small {
    color: var(--brass);
    font-size: 11px;
    font-weight: 600;
  }
`;

type CalendarProps = {
  /** The last date that can be chosen, as "2027-03-09". */
  until: string;
  hrefOf(date: string): string;
  /** A figure for a date that is done, and its meaning for a screen reader. */
  markOf(date: string): { short: string; long: string } | undefined;
};

/** Monday to Sunday. */
const WEEK = Array.from({ length: 7 }, (_, i) => new Date(Date.UTC(2024, 0, i + 1)));

const inWords = (date: Date, options: Intl.DateTimeFormatOptions): string =>
  date.toLocaleDateString(locale(), { ...options, timeZone: 'UTC' });

/** A month at a time, with a link for each date so far. */
export function Calendar({ until, hrefOf, markOf }: CalendarProps): ReactElement {
  const [monthsBack, setMonthsBack] = useState(0);
  const last = new Date(until);
  const dayOfMonth = (day: number): Date =>
    new Date(Date.UTC(last.getUTCFullYear(), last.getUTCMonth() - monthsBack, day));
  const first = dayOfMonth(1);
  const days = Array.from({ length: 31 }, (_, i) => dayOfMonth(i + 1)).filter(
    (day) => day.getUTCMonth() === first.getUTCMonth() && day <= last,
  );
  return (
    <>
      <Month>
        <Button onClick={() => setMonthsBack(monthsBack + 1)}>{t('Earlier // month')}</Button>
        <h3 aria-live="polite">{inWords(first, { month: 'long', year: 'numeric' })}</h3>
        <Button aria-disabled={monthsBack === 0} onClick={() => setMonthsBack(Math.max(0, monthsBack - 1))}>
          {t('Later // month')}
        </Button>
      </Month>
      <Days>
        {WEEK.map((day) => (
          <Caption as="li" key={+day} aria-hidden="true">
            {inWords(day, { weekday: 'narrow' })}
          </Caption>
        ))}
        {days.map((day, i) => {
          const date = day.toISOString().slice(0, 10);
          const mark = markOf(date);
          return (
            <li key={date} style={i === 0 ? { gridColumnStart: ((day.getUTCDay() + 6) % 7) + 1 } : undefined}>
              <Link
                href={hrefOf(date)}
                data-done={!!mark}
                aria-label={t(list('commas', [inWords(day, { dateStyle: 'long' }), mark?.long]))}
              >
                {i + 1} <small>{mark?.short}</small>
              </Link>
            </li>
          );
        })}
      </Days>
    </>
  );
}
