import { formatCoord, type LogEntry, type Shot } from 'battleships';
import { memo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Alarm, Caption, HeadingRow, Note, Stack } from '../../ui/controls.js';

const Section = styled(Stack)`
  flex: 1 1 auto;
  gap: 4px;
  min-height: 110px;
`;

const Entries = styled.ol`
  overflow-y: auto;
  scrollbar-width: thin;
  list-style: none;

  li {
    display: grid;
    grid-template-columns: 44px 38px 1fr;
    padding: 6px 0;
    border-bottom: 1px solid var(--rule);
    font-size: 15px;
    overflow-wrap: anywhere;

    & > :first-child {
      color: var(--soft);
    }
  }
`;

function Result({ shot }: { shot: Shot }): ReactElement {
  if (shot.result === 'miss') return <span>Miss</span>;
  return <Alarm>{shot.ship ? `Sank the ${shot.ship.name}` : 'Hit'}</Alarm>;
}

const Entry = memo(function Entry({ by, shot }: LogEntry) {
  return (
    <li>
      <span>{by === 'me' ? 'You' : 'They'}</span> <b>{formatCoord(shot.at)}</b> <Result shot={shot} />
    </li>
  );
});

/** Every shot, the latest first. It needs no heading in a dialog that has one. */
export function Log({ log, headed = true }: { log: readonly LogEntry[]; headed?: boolean }): ReactElement {
  return (
    <Section>
      <HeadingRow>
        {headed && <h2>Log</h2>}
        <Caption>Your shots: {log.filter((entry) => entry.by === 'me').length}</Caption>
      </HeadingRow>
      {log.length === 0 ? (
        <Note>No shots yet. Choose a square in enemy waters.</Note>
      ) : (
        <Entries aria-label="Log" tabIndex={0}>
          {log.map((entry, i) => <Entry key={i} {...entry} />).reverse()}
        </Entries>
      )}
    </Section>
  );
}

const Line = styled.p`
  overflow: hidden;
  font-size: 14px;
  line-height: 1.35;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

/** Each side's latest shot, for a screen with no room for the log. */
export function LastShots({ log }: { log: readonly LogEntry[] }): ReactElement {
  return (
    <div>
      {(['me', 'enemy'] as const).map((side) => {
        const shot = log.findLast((entry) => entry.by === side)?.shot;
        return (
          <Line key={side}>
            {shot && (
              <>
                {side === 'me' ? 'You' : 'They'}: <b>{formatCoord(shot.at)}</b> <Result shot={shot} />
              </>
            )}
          </Line>
        );
      })}
    </div>
  );
}
