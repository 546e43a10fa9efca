import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import type { Connection } from '../../live/Connection.js';
import type { ListedTournament } from '../../live/tournaments/view.js';
import { Caption, Card, HeadingRow, Note, Stack } from '../../ui/controls.js';
import { tournamentTitle } from './tournamentTitle.js';

const STAGES = {
  waiting: phrase('Not begun // a tournament'),
  playing: phrase('Under way // a tournament'),
  over: phrase('Over // a tournament'),
};

/** The tournaments that the player holds or has entered, on any of their devices. */
export function YourTournaments({
  connection,
  withPast,
}: {
  connection: Connection;
  withPast?: boolean;
}): ReactNode {
  const [all, setAll] = useState<readonly ListedTournament[]>([]);
  useEffect(() => {
    void connection
      .ask({ type: 'tournament', act: 'list' })
      .then((reply) => setAll(reply?.tournaments ?? []));
  }, [connection]);
  const listed = all.filter(({ stage }) => withPast || stage !== 'over');
  return (
    listed.length > 0 && (
      <Stack $gap={6}>
        <Caption as="h2">{t('Your tournaments')}</Caption>
        {listed.map(({ id, title, stage }) => (
          <Card key={id}>
            <HeadingRow>
              <Link href={`/tournament/${id}`} style={{ overflowWrap: 'anywhere' }}>
                <b dir="auto">{tournamentTitle(title)}</b>
              </Link>
              <Note style={{ flex: 'none' }}>{t(STAGES[stage])}</Note>
            </HeadingRow>
          </Card>
        ))}
      </Stack>
    )
  );
}
