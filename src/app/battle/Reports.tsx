import type { Player, PlayerSnapshot } from 'battleships';
import { memo, type NamedExoticComponent } from 'react';
import { opponentViewOf } from '../../domain/views.js';
import { Conversation } from '../characters/Conversation.js';
import { remarksAfter } from '../characters/remarks.js';
import type { SavedBattle } from '../storage/games.js';
import { Caption, HeadingRow, Note, Stack } from '../ui/controls.js';
import { Fleet } from '../ui/Fleet.js';
import { useCompact } from '../ui/media.js';
import { Side } from './BattleLayout.js';
import { LastShots, Log } from './Log.js';
import { Summary } from './Summary.js';

// These only report on the battle. They are given a deferred snapshot, so that a shot shows on the board first.

function logUpTo({ own, enemy }: PlayerSnapshot, me: Player): Player['log'] {
  return me.log.slice(0, own.shots.length + enemy.shots.length);
}

type TalkProps = { me: Player; snapshot: PlayerSnapshot; game: SavedBattle };

/** What the two characters make of it. */
export const Talk: NamedExoticComponent<TalkProps> = memo(function Talk({ me, snapshot, game }: TalkProps) {
  const remarks = remarksAfter(logUpTo(snapshot, me), snapshot.winner, game.opponent, game.seed);
  return <Conversation opponent={game.opponent} remarks={remarks} />;
});

type SidePanelProps = { me: Player; snapshot: PlayerSnapshot; hint?: string };

/** The enemy's fleet and the log, or on a compact screen the last shots; and at the end, the summary. */
export const SidePanel: NamedExoticComponent<SidePanelProps> = memo(function SidePanel({
  me,
  snapshot,
  hint,
}: SidePanelProps) {
  const { own, enemy, winner } = snapshot;
  const log = logUpTo(snapshot, me);
  const compact = useCompact();
  const enemyFleet = <Fleet label="Enemy ships" fleet={enemy.rules.fleet} afloat={enemy.afloat} />;
  return (
    <Side>
      {winner && <Summary snapshot={snapshot} />}
      {compact && !winner && (
        <>
          <Caption>
            Afloat: they {enemy.afloat.length}, you {opponentViewOf(own.rules, own.shots).afloat.length}
          </Caption>
          {enemyFleet}
          {hint ? <Note>{hint}</Note> : <LastShots log={log} />}
        </>
      )}
      {!compact && (
        <>
          <Stack $gap={8}>
            <HeadingRow>
              <h2>Enemy fleet</h2>
              <Caption>{enemy.afloat.length} afloat</Caption>
            </HeadingRow>
            {enemyFleet}
          </Stack>
          <Log log={log} />
          {!winner && hint && <Note>{hint}</Note>}
        </>
      )}
    </Side>
  );
});
