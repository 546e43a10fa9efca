import { useEffect, type ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import type { TournamentView } from '../../../live/internal.js';
import { Portrait } from '../../features/characters/Portrait.js';
import { EndingCard } from '../../features/ending/EndingCard.js';
import { characterFor } from '../../features/live/terms.js';
import { playSound } from '../../services/sounds.js';
import { Page } from '../../shell/Page.js';
import { Button, LinkButton, Note, Stack } from '../../ui/controls.js';
import { GameLinks } from './Games.js';
import { Halves } from './Halves.js';
import { captionOf, type Seen } from './seen.js';
import { Standings } from './Standings.js';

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

  b {
    font-family: var(--serif);
  }

  small {
    color: var(--soft);
    font-size: max(13px, 0.65em);
  }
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
  Object.assign(document.createElement('a'), { href, download: `${view.title}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A tournament that is over: the podium, the table, and every game's replay. */
export function Results({ view, role }: Seen): ReactElement {
  const best = view.standings.some(({ points }) => points > 0) ? view.standings.slice(0, 3) : [];
  const [first, second] = best;
  const mine = view.standings.find(({ entrant }) => entrant === role.entrant);
  const isWon = !!first;
  useEffect(() => void (isWon && playSound('win')), [isWon]);
  return (
    <Page title={view.title} headed>
      <Halves style={{ maxWidth: 'none', marginTop: 18 }}>
        <EndingCard
          isMain
          won={isWon}
          word={!first ? 'No winner' : second?.place === 1 ? 'A shared victory' : `${first.name} wins`}
          rest={`${view.title} · ${captionOf(view)}`}
          honour={
            mine && isWon ? `You finished in place ${mine.place} of ${view.standings.length}.` : undefined
          }
          buttons={
            <>
              <Button $primary onClick={() => download(view)}>
                Download as CSV
              </Button>
              <LinkButton href="/tournament">Hold another</LinkButton>
            </>
          }
        >
          {isWon ? (
            <Podium aria-label="Podium">
              {best.map((line) => (
                <li key={line.entrant}>
                  <Portrait who={characterFor(line).face} size={64} />
                  <b>{line.name}</b> <small>{line.points === 1 ? '1 point' : `${line.points} points`}</small>{' '}
                  <Step $place={line.place}>{line.place}</Step>
                </li>
              ))}
            </Podium>
          ) : (
            <p>It was ended before any game had been won.</p>
          )}
        </EndingCard>
        <Stack style={{ fontSize: 'clamp(16px, 1.55vw, 30px)' }}>
          <Standings view={view} me={role.entrant} />
          <Note>
            Ties go by the points of the opponents met, and then by hit rate. This page is kept for 90 days.
          </Note>
        </Stack>
        {view.games.length > 0 && (
          <Stack $gap={4} style={{ gridColumn: '1 / -1' }}>
            <h2>Replays</h2>
            <GameLinks view={view} />
          </Stack>
        )}
      </Halves>
    </Page>
  );
}
