import { formatCoord, type LogEntry, type Shot } from 'battleships';
import { memo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { list, phrase } from '../../../domain/support/phrase.js';
import { rich, shipName, t, useLanguage } from '../../../languages/current.js';
import { volleysOf } from '../../../ui/battle/volleys.js';
import { Alarm, Caption, HeadingRow, Note, Spoken, Stack } from '../../../ui/controls.js';
import { sideOf, type Names } from '../game.js';

const Section = styled(Stack)`
  flex: 1 1 auto;
  gap: 4px;
  min-height: 110px;
`;

const Rounds = styled.ol`
  overflow-y: auto;
  scrollbar-width: thin;
  list-style: none;
`;

const RoundLine = styled.li`
  position: relative;
  display: grid;
  grid-template-columns: 24px 1fr 1fr;
  gap: 6px;
  padding: 5px 0;
  border-bottom: 1px solid var(--rule);
  color: var(--soft);
  font-size: 14px;
  overflow-wrap: anywhere;

  & > * {
    grid-row: 1;
  }

  & > div {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 2px 7px;
  }

  [data-shot='hit'] {
    color: var(--hit);
    font-weight: 600;
  }

  [data-shot='sunk'] {
    padding: 0 5px;
    border: 1px solid;
    border-radius: 3px;
    background: var(--hit);
    color: var(--paper);
    font-weight: 600;
  }
`;

function Result({ shot: { result, ship, struck } }: { shot: Shot }): ReactElement {
  if (result === 'miss') return <span>{t('Miss // the answer to a shot')}</span>;
  if (ship) return <Alarm>{t('Sank the {ship} // the result of a shot', { ship: shipName(ship) })}</Alarm>;
  return (
    <Alarm>
      {struck
        ? t('Hit the {ship} // the result of a shot', { ship: shipName(struck) })
        : t('Hit // the answer to a shot')}
    </Alarm>
  );
}

/** What a shot that struck did, in a word, and to which ship if one is given. */
function damageWords(result: Shot['result'], named?: Shot['struck']): string {
  if (!named) return result === 'sunk' ? t('sunk // in the log: C7 sunk') : t('hit // in the log: C7 hit');
  const ship = shipName(named);
  return result === 'sunk'
    ? t('sunk {ship} // in the log: C7 sunk Cruiser', { ship })
    : t('hit {ship} // in the log: C7 hit Cruiser', { ship });
}

/** The log in rounds: a turn of the side that began, and then one of the other's. */
function roundsOf(log: readonly LogEntry[], perRound: number): LogEntry[][] {
  const rounds: LogEntry[][] = [];
  log.forEach((entry, i) => {
    const beginsTurn = entry.by !== log[i - 1]?.by || rounds.at(-1)!.length === perRound;
    if (beginsTurn && entry.by === log[0]!.by) rounds.push([]);
    rounds.at(-1)!.push(entry);
  });
  return rounds;
}

type RoundProps = { number: number; entries: readonly LogEntry[]; names: Names };

const Round = memo(
  function Round({ number, entries, names }: RoundProps) {
    useLanguage();
    const latestFirst = [...entries].reverse();
    return (
      <RoundLine>
        <span>{number}</span>
        {[...new Set(latestFirst.map(({ by }) => by))].map((side) => (
          <div key={side} style={{ gridColumn: sideOf(side) + 2 }}>
            {latestFirst
              .filter(({ by }) => by === side)
              .map(({ shot }) => (
                <span key={formatCoord(shot.at)} data-shot={shot.result}>
                  <Spoken>{names[sideOf(side)]} </Spoken>
                  {formatCoord(shot.at)}{' '}
                  {shot.result === 'miss' ? (
                    <Spoken>{t('Miss // the answer to a shot')}</Spoken>
                  ) : (
                    damageWords(shot.result, shot.ship ?? shot.struck)
                  )}
                </span>
              ))}
          </div>
        ))}
      </RoundLine>
    );
  },
  // A round only ever grows.
  (a, b) => a.entries.length === b.entries.length && a.names.every((name, i) => name === b.names[i]),
);

type LogProps = {
  log: readonly LogEntry[];
  /** It needs no heading in a dialog that has one. */
  headed?: boolean;
  names?: Names;
  /** Where nobody fires back: the shots of one turn. */
  perRound?: number;
};

/** Every round on a line, the latest first. */
export function Log({ log, headed = true, names, perRound = Infinity }: LogProps): ReactElement {
  const sides =
    names ?? ([t('You // the player, as a label'), t('They // the opponent, as a label')] as const);
  return (
    <Section>
      <HeadingRow>
        {headed && <h2>{t('Log // noun: the list of shots')}</h2>}
        {!names && (
          <Caption>
            {t('Your shots: {count}', { count: log.filter((entry) => entry.by === 'me').length })}
          </Caption>
        )}
      </HeadingRow>
      {log.length === 0 ? (
        <Note>{t('No shots yet. Choose a square in enemy waters.')}</Note>
      ) : (
        <>
          <RoundLine as="div" aria-hidden="true">
            <span />
            <Caption>
              <bdi>{sides[0]}</bdi>
            </Caption>
            {perRound === Infinity && (
              <Caption>
                <bdi>{sides[1]}</bdi>
              </Caption>
            )}
          </RoundLine>
          <Rounds aria-label={t('Log // noun: the list of shots')} tabIndex={0}>
            {roundsOf(log, perRound)
              .map((entries, i) => <Round key={i} number={i + 1} entries={entries} names={sides} />)
              .reverse()}
          </Rounds>
        </>
      )}
    </Section>
  );
}

const Line = styled.p`
  font-size: 14px;
  line-height: 1.25;
`;

/** Every shot of a volley that struck, in few enough words for a phone. */
function Volley({ shots }: { shots: readonly Shot[] }): ReactElement {
  const struck = shots.filter(({ result }) => result !== 'miss');
  if (struck.length === 0)
    return (
      <span>
        {t('{count, plural, one {All # missed} other {All # missed}} // the shots of a volley', {
          count: shots.length,
        })}
      </span>
    );
  const reports = struck.map(({ at, result }) => {
    const square = formatCoord(at);
    return result === 'sunk'
      ? phrase('{square} sunk // a shot and its answer', { square })
      : phrase('{square} hit // a shot and its answer', { square });
  });
  return <Alarm>{t(list('commas', reports))}</Alarm>;
}

/** Each side's latest shot or volley, for a screen with no room for the log. */
export function LastShots({ log }: { log: readonly LogEntry[] }): ReactElement {
  return (
    <div>
      {(['me', 'enemy'] as const).map((side) => {
        const shots = volleysOf(log).findLast(({ by }) => by === side)?.shots ?? [];
        if (!shots[0]) return null;
        const report =
          shots.length > 1 ? (
            <Volley shots={shots} />
          ) : (
            <>
              <b>{formatCoord(shots[0].at)}</b> <Result shot={shots[0]} />
            </>
          );
        return (
          <Line key={side}>
            {side === 'me'
              ? rich('You: {report} // as in: You: C7 Miss', { report })
              : rich('They: {report} // the opponent, as in: They: C7 Miss', { report })}
          </Line>
        );
      })}
    </div>
  );
}
