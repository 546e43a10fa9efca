import { formatCoord, type PlayerSnapshot, type Shot } from 'battleships';
import { memo, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { keepsTurn, scoreIn } from '../../../domain/rules/turns.js';
import { list, phrase } from '../../../domain/support/phrase.js';
import type { MoveEntry } from '../../../domain/types.js';
import { movesIn } from '../../../domain/views/moves.js';
import { rich, shipName, t, useLanguage } from '../../../languages/current.js';
import { volleysOf } from '../../../ui/battle/volleys.js';
import { WeaponIcon } from '../../../ui/battle/WeaponIcon.js';
import { moveWords, WEAPON_NAMES } from '../../../ui/battle/weaponWords.js';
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

  [data-weapon] {
    color: var(--ink);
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

/** What sonar found. */
function Heard({ contact }: { contact?: boolean }): ReactElement {
  return contact ? (
    <b style={{ color: 'var(--odds)' }}>{t('Contact // sonar found a ship')}</b>
  ) : (
    <b>{t('Clear // sonar found no ship')}</b>
  );
}

/** The moves in rounds: a turn of the side that began, and then one of the other's. */
function roundsOf(snapshot: PlayerSnapshot, perRound: number): MoveEntry[][] {
  const [moves, { rules }] = [movesIn(snapshot), snapshot.enemy];
  const rounds: MoveEntry[][] = [];
  moves.forEach((entry, i) => {
    const last = moves[i - 1];
    const beginsTurn =
      entry.by !== last?.by || (rules.weapons ? !keepsTurn(rules, last) : rounds.at(-1)!.length === perRound);
    if (beginsTurn && entry.by === moves[0]!.by) rounds.push([]);
    rounds.at(-1)!.push(entry);
  });
  return rounds;
}

/** A plain shot, or a weapon and those of its shots that struck. */
function LoggedMove({ move, shots, contact, name }: MoveEntry & { name: string }): ReactElement {
  const listed = shots.filter(({ result }) => !move.weapon || result !== 'miss');
  const missed = <Spoken>{t('Miss // the answer to a shot')}</Spoken>;
  return (
    <>
      {move.weapon && (
        <span data-weapon={move.weapon} title={moveWords(move)}>
          <Spoken>
            {name} {t(WEAPON_NAMES[move.weapon])}{' '}
          </Spoken>
          <WeaponIcon weapon={move.weapon} heading={move.heading} /> {formatCoord(move)}{' '}
          {move.weapon === 'sonar' ? <Heard contact={contact} /> : listed.length === 0 && missed}
        </span>
      )}
      {listed.map(({ at, result, ship, struck }) => (
        <span key={formatCoord(at)} data-shot={result}>
          <Spoken>{name} </Spoken>
          {formatCoord(at)} {result === 'miss' ? missed : damageWords(result, ship ?? struck)}
        </span>
      ))}
    </>
  );
}

type RoundProps = { number: number; entries: readonly MoveEntry[]; names: Names };

const Round = memo(
  function Round({ number, entries, names }: RoundProps) {
    useLanguage();
    const latestFirst = [...entries].reverse();
    return (
      <RoundLine>
        <span>{number}</span>
        {[...new Set(latestFirst.map(({ by }) => by))].map((side) => (
          <div key={side} style={{ gridColumn: sideOf(side) + 2 }}>
            {latestFirst.map(
              (entry, i) =>
                entry.by === side && (
                  <LoggedMove key={entries.length - i} {...entry} name={names[sideOf(side)]} />
                ),
            )}
          </div>
        ))}
      </RoundLine>
    );
  },
  // A round only ever grows.
  (a, b) => a.entries.length === b.entries.length && a.names.every((name, i) => name === b.names[i]),
);

type LogProps = {
  snapshot: PlayerSnapshot;
  /** It needs no heading in a dialog that has one. */
  headed?: boolean;
  names?: Names;
  /** Where nobody fires back: the shots of one turn. */
  perRound?: number;
};

/** Every round on a line, the latest first. */
export function Log({ snapshot, headed = true, names, perRound = Infinity }: LogProps): ReactElement {
  const [rounds, count] = [roundsOf(snapshot, perRound), scoreIn(snapshot.enemy)];
  const sides =
    names ?? ([t('You // the player, as a label'), t('They // the opponent, as a label')] as const);
  return (
    <Section>
      <HeadingRow>
        {headed && <h2>{t('Log // noun: the list of shots')}</h2>}
        {!names && (
          <Caption>
            {snapshot.moves ? t('Your turns: {count}', { count }) : t('Your shots: {count}', { count })}
          </Caption>
        )}
      </HeadingRow>
      {rounds.length === 0 ? (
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
            {rounds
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

function Report({ move, shots, contact }: MoveEntry): ReactElement {
  const [first] = shots;
  if (!first)
    return (
      <>
        {moveWords(move)} <Heard contact={contact} />
      </>
    );
  return (
    <>
      {move.weapon && `${t(WEAPON_NAMES[move.weapon])} · `}
      {shots.length > 1 ? (
        <Volley shots={shots} />
      ) : (
        <>
          <b>{formatCoord(first.at)}</b> <Result shot={first} />
        </>
      )}
    </>
  );
}

/** Each side's latest move or volley, for a screen with no room for the log. */
export function LastShots({ snapshot }: { snapshot: PlayerSnapshot }): ReactElement {
  return (
    <div>
      {(['me', 'enemy'] as const).map((side) => {
        const last = volleysOf(snapshot).findLast(({ by }) => by === side);
        if (!last) return null;
        const report = <Report {...last} />;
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
