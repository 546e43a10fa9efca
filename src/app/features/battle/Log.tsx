import { formatCoord, type LogEntry, type Shot } from 'battleships';
import { memo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { sideOf, type Names } from '../../model/game.js';
import { volleysOf } from '../../model/volleys.js';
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
    grid-template-columns: minmax(44px, auto) 38px 1fr;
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
  return (
    <Alarm>
      {shot.ship ? `Sank the ${shot.ship.name}` : shot.struck ? `Hit the ${shot.struck.name}` : 'Hit'}
    </Alarm>
  );
}

const Entry = memo(function Entry({ name, shot }: { name: string; shot: Shot }) {
  return (
    <li>
      <span>{name}</span> <b>{formatCoord(shot.at)}</b> <Result shot={shot} />
    </li>
  );
});

/** Every shot, the latest first. It needs no heading in a dialog that has one. */
export function Log({
  log,
  headed = true,
  names,
}: {
  log: readonly LogEntry[];
  headed?: boolean;
  names?: Names;
}): ReactElement {
  return (
    <Section>
      <HeadingRow>
        {headed && <h2>Log</h2>}
        {!names && <Caption>Your shots: {log.filter((entry) => entry.by === 'me').length}</Caption>}
      </HeadingRow>
      {log.length === 0 ? (
        <Note>No shots yet. Choose a square in enemy waters.</Note>
      ) : (
        <Entries aria-label="Log" tabIndex={0}>
          {log
            .map((entry, i) => (
              <Entry key={i} name={(names ?? ['You', 'They'])[sideOf(entry.by)]} shot={entry.shot} />
            ))
            .reverse()}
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
        const shots = volleysOf(log).findLast(({ by }) => by === side)?.shots ?? [];
        // Of a volley, the shot that did most.
        const shot =
          shots.find(({ ship }) => ship) ?? shots.find(({ result }) => result === 'hit') ?? shots.at(-1);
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
