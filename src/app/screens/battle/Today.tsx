import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { t } from '../../../languages/current.js';
import { DailyCards } from '../../features/daily/DailyCards.js';
import { formatDate } from '../../model/calendar.js';
import { useToday } from '../../play/useToday.js';
import { Caption, HeadingRow, Note, Stack } from '../../../widgets/controls.js';

const Foot = styled(Stack)`
  grid-area: more;
  align-self: end;
  gap: 4px;

  /* The bar of screens leads there too. */
  @media (max-width: 899px) and (max-height: 799px), (max-height: 559px) {
    display: none;
  }
`;

/** How today's fleet and puzzle stand. */
export function Today(): ReactNode {
  return (
    <Foot>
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
