import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { t } from '../../languages/current.js';
import { Caption, HeadingRow, Note, Stack } from '../../ui/controls.js';
import { DailyCards } from '../daily/DailyCards.js';
import { formatDate } from '../support/calendar.js';
import { useToday } from '../support/useToday.js';

const Foot = styled(Stack)`
  grid-area: more;
  align-self: end;
  gap: 4px;

  /* The bar of screens leads there too. */
  @media (max-width: 899px) and (max-height: 799px), (max-height: 559px) {
    display: none;
  }
`;

/** How today's fleet and puzzle stand. Any children go above them. */
export default function Today({ children }: { children: ReactNode }): ReactNode {
  return (
    <Foot>
      {children}
      <HeadingRow>
        <Caption>{t('Today, {date}', { date: formatDate(useToday()) })}</Caption>
        <Note>
          <Link href="/help">{t('How to play')}</Link>
        </Note>
      </HeadingRow>
      <DailyCards />
    </Foot>
  );
}
