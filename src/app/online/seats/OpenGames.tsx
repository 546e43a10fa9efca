import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { phrase, type Phrase } from '../../../domain/support/phrase.js';
import { t } from '../../../languages/current.js';
import { Alarm, Button, Caption, Note, Stack } from '../../../ui/controls.js';
import { RULES_TITLES } from '../../../ui/titles.js';
import { sayName } from '../../games/names.js';
import { isDropped, seats, writeSeat, type LiveSeat } from '../../server/liveSeats.js';
import { useStored } from '../../storage/Collection.js';
import { timeAgo } from '../../support/calendar.js';
import { MiniChart } from './MiniChart.js';
import { scoreAgainst } from './rivals.js';

const titleOf = (ruleSet: NonNullable<LiveSeat['ruleSet']>): string =>
  typeof ruleSet === 'string'
    ? t(RULES_TITLES[ruleSet])
    : t('Custom {size} // a set of rules', { size: `${ruleSet.rows}×${ruleSet.cols}` });

/** What a game asks of the player. These come first. */
const CALLS: Partial<Record<LiveSeat['stage'], Phrase>> = {
  'my-turn': phrase('Your turn'),
  arranging: phrase('Arrange your fleet'),
  invited: phrase('Invites you'),
  asked: phrase('They want a rematch'),
  claimable: phrase('Their time is up'),
};

/** A game that is in neither table is not listed. */
const STAGES: Partial<Record<LiveSeat['stage'], Phrase>> = {
  inviting: phrase('Nobody has joined yet'),
  waiting: phrase('They are arranging'),
  'their-turn': phrase('Their turn'),
  offered: phrase('Rematch offered'),
  'called-off': phrase('They called it off'),
  declined: phrase('They declined'),
  late: phrase('Called off: you were not ready in time'),
  stopped: phrase('Stopped: the host ended the tournament'),
  expired: phrase('Expired'),
};

const listedSeats = (): LiveSeat[] =>
  seats
    .all()
    .filter(({ stage }) => stage in CALLS || stage in STAGES)
    .sort(
      (a, b) => Number(b.stage in CALLS) - Number(a.stage in CALLS) || (b.movedAt ?? 0) - (a.movedAt ?? 0),
    );

const List = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  gap: 10px;
  list-style: none;

  li {
    display: flex;
    align-items: center;
    border: 1px solid var(--rule);
    background: var(--card);
  }

  li[data-calls='true'] {
    border-color: var(--ink);
  }

  a {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 14px;
    padding: 10px;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    font: 600 20px/1.25 var(--serif);
  }
`;

function detailsOf({ ruleSet, movedAt, enemy, enemyId }: LiveSeat): string {
  const score = scoreAgainst(enemyId, enemy ?? '');
  const parts = [
    ruleSet && titleOf(ruleSet),
    movedAt && timeAgo(movedAt),
    score.won + score.lost > 0 && `${score.won}–${score.lost}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** The live games that are still to be played and whose turn it is in each, and those that came to nothing. */
export function OpenGames(): ReactNode {
  const listed = useStored(listedSeats);
  if (listed.length === 0) return null;
  return (
    <Stack $gap={6}>
      <h2>
        <Caption>{t('Your games')}</Caption>
      </h2>
      <List aria-label={t('Online games')}>
        {listed.map((seat) => (
          <li key={seat.code} data-calls={seat.stage in CALLS}>
            <Link href={`/live/${seat.code}`}>
              <MiniChart waters={seat.waters} />
              <div>
                <b>
                  <bdi>{seat.enemy ? sayName(seat.enemy) : t('Your invitation')}</bdi>
                </b>{' '}
                {CALLS[seat.stage] ? <Alarm>{t(CALLS[seat.stage]!)}</Alarm> : t(STAGES[seat.stage]!)}{' '}
                <Note>{detailsOf(seat)}</Note>
              </div>
            </Link>
            {(isDropped(seat) || seat.stage === 'asked') && (
              <Button $quiet onClick={() => writeSeat({ ...seat, stage: isDropped(seat) ? 'gone' : 'over' })}>
                {t('Dismiss')}
              </Button>
            )}
          </li>
        ))}
      </List>
    </Stack>
  );
}
