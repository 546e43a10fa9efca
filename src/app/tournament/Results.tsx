import { useEffect, type ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { t } from '../../languages/current.js';
import type { TournamentView } from '../../live/tournaments/view.js';
import { Button, Note, Stack } from '../../ui/controls.js';
import { LinkButton } from '../controls/controls.js';
import { Portrait } from '../games/characters/Portrait.js';
import { EndingCard } from '../games/ending/EndingCard.js';
import { characterFor } from '../online/terms.js';
import { Page } from '../shell/Page.js';
import { playSound } from '../shell/sounds.js';
import { GameLinks } from './Games.js';
import { Halves } from './Halves.js';
import { NamesAfterEnd } from './HostTools.js';
import { podiumOf } from './podium.js';
import { captionOf, type Seen } from './seen.js';
import { Standings } from './Standings.js';
import { tournamentTitle } from './tournamentTitle.js';

const rise = keyframes`
  from { height: 0; }
`;

/** The winner stands in the middle, and the steps rise from the third. */
const Podium = styled.ol`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-items: end;
  gap: 6px;
  border-bottom: 3px double var(--brass);
  font-size: clamp(15px, 1.9vw, 34px);
  list-style: none;
  text-align: center;

  li {
    display: grid;
    grid-area: 1 / 2;
    justify-items: center;
  }

  li:nth-child(2) {
    grid-column: 1;
  }

  li:nth-child(3) {
    grid-column: 3;
  }

  svg {
    width: 3.6em;
    height: 3.6em;
  }

  [data-is-shared='true'] svg {
    width: 2em;
    height: 2em;
  }

  b {
    font-family: var(--serif);
    overflow-wrap: anywhere;
  }

  small {
    color: var(--soft);
    font-size: max(13px, 0.65em);
  }
`;

const Medallist = styled.span`
  display: grid;
  justify-items: center;
`;

const Step = styled.span<{ $place: number }>`
  display: grid;
  place-items: center;
  width: 100%;
  height: ${({ $place }) => 3.6 - 0.8 * $place}em;
  margin-top: 6px;
  overflow: hidden;
  background: var(${({ $place }) => ($place === 1 ? '--brass' : '--soft')});
  color: var(--paper);
  font: 600 2em var(--serif);
  animation: ${rise} 700ms ${({ $place }) => (3 - $place) * 400}ms ease-out backwards;
`;

async function download(view: TournamentView): Promise<void> {
  const { csvOf } = await import('./csv.js');
  const href = URL.createObjectURL(new Blob([csvOf(view)], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), {
    href,
    download: `${tournamentTitle(view.title)}.csv`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A tournament that is over: the podium, the table, and every game's replay. */
export function Results(seen: Seen): ReactElement {
  const { view, role } = seen;
  const steps = podiumOf(view.standings);
  const [first, second] = steps[0] ?? [];
  const mine = view.standings.find(({ entrant }) => entrant === role.entrant);
  const isWon = !!first;
  const title = tournamentTitle(view.title);
  const outcome = !first
    ? t('No winner')
    : second
      ? t('A shared victory')
      : t('{name} wins', { name: first.name });
  useEffect(() => void (isWon && playSound('win')), [isWon]);
  // The title is all that a screen reader says when this page takes the room's place.
  return (
    <Page title={t('{title} · {details}', { title, details: outcome })} headed>
      <Halves style={{ maxWidth: 'none', marginTop: 18 }}>
        <EndingCard
          isMain
          won={isWon}
          word={outcome}
          rest={t('{title} · {details}', { title, details: captionOf(view) })}
          honour={
            mine && isWon
              ? t('You finished in {place, selectordinal, other {place #}} of {count, number}.', {
                  place: mine.place,
                  count: view.standings.filter(({ computer }) => !computer).length,
                })
              : undefined
          }
          buttons={
            <>
              <Button $primary onClick={() => download(view)}>
                {t('Download as CSV')}
              </Button>
              <LinkButton href="/tournament">{t('Hold another // tournament')}</LinkButton>
            </>
          }
        >
          {isWon ? (
            <Podium aria-label={t('Podium')}>
              {steps.map((lines) => (
                <li key={lines[0].place} data-is-shared={lines.length > 1}>
                  {lines.map((line) => (
                    <Medallist key={line.entrant}>
                      <Portrait who={characterFor(line).face} size={64} />
                      <b dir="auto">{line.name}</b>{' '}
                    </Medallist>
                  ))}
                  <small>
                    {t('{count, plural, one {# point} other {# points}}', { count: lines[0].points })}
                  </small>{' '}
                  <Step $place={lines[0].place}>{lines[0].place}</Step>
                </li>
              ))}
            </Podium>
          ) : (
            <p>
              {view.standings.some(({ computer, points }) => computer && points > 0)
                ? t('Only computers won games.')
                : t('It was ended before any game had been won. // it: the tournament')}
            </p>
          )}
        </EndingCard>
        <Stack style={{ fontSize: 'clamp(16px, 1.55vw, 30px)' }}>
          <Standings view={view} me={role.entrant} />
          <Note>
            {t(
              'Ties go by the points of the opponents met, and then by hit rate. This page is kept for 90 days.',
            )}
          </Note>
        </Stack>
        {role.isHost && <NamesAfterEnd {...seen} />}
        {view.games.length > 0 && (
          <Stack $gap={4} style={{ gridColumn: '1 / -1' }}>
            <h2>{t('Replays')}</h2>
            <GameLinks view={view} />
          </Stack>
        )}
      </Halves>
    </Page>
  );
}
