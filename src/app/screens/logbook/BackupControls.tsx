import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { useMemo, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { percent } from '../../../ai/internal.js';
import { badInput } from '../../../domain/internal.js';
import { today } from '../../model/calendar.js';
import type { GameSummary } from '../../model/summary.js';
import { plural } from '../../model/words.js';
import { isRecord, routeToReplay } from '../../services/links/recordLink.js';
import {
  exportEverything,
  importEverything,
  shareOfStorageUsed,
  type ImportReport,
} from '../../services/storage/backup.js';
import { parseJson } from '../../services/storage/Collection.js';
import { persist } from '../../services/storage/persist.js';
import { messageOf } from '../../../languages/internal.js';
import { Alarm, Button, Note, Row, Stack } from '../../ui/controls.js';
import { FileButton } from '../../ui/FileButton.js';
import { RemoveOldGames } from './RemoveOldGames.js';

const NEARLY_FULL = 0.8;
/** Several times what a browser lets us store, so that no true export is refused. */
const MAX_IMPORT_SIZE = 25_000_000;

function download(): void {
  const href = URL.createObjectURL(new Blob([exportEverything()], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `battleships-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function describe({ added, extended, known, removed, newer, unreadable, isStored }: ImportReport): string {
  return [
    `${plural(added, 'game')} added, ${extended > 0 ? `${extended} brought up to date, ` : ''}${known} here already.`,
    removed > 0 && `${removed} had been removed, here or there, and will stay so.`,
    newer > 0 && `${newer} came from a newer version of Battleships, and will be kept whole for it.`,
    unreadable > 0 && `${unreadable} could not be read, and will be kept aside.`,
    !isStored &&
      'This browser would not store all of it, so some will be gone when you leave: keep your file.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Export, import, and making room. Nothing is ever removed unless the player says so. */
export function BackupControls({ games }: { games: GameSummary[] }): ReactElement {
  const [outcome, setOutcome] = useState<{ report?: string; problem?: string }>({});
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);
  const used = useMemo(() => (games.length > 0 ? shareOfStorageUsed() : 0), [games]);

  async function importFile(file: File): Promise<void> {
    setOutcome({ report: 'Importing…' });
    try {
      if (file.size > MAX_IMPORT_SIZE) badInput('This file is too large to be one of ours.');
      const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
      const value = parseJson(text);
      if (isRecord(value)) navigate(routeToReplay(value));
      else setOutcome({ report: describe(await importEverything(text)) });
    } catch (error) {
      setOutcome({ problem: `${file.name}: ${messageOf(error)}` });
    }
  }

  async function protect(): Promise<void> {
    setOutcome({
      report: (await persist())
        ? 'This browser has agreed not to clear your games to make room.'
        : 'This browser has not agreed to protect your games. Export them to be sure.',
    });
  }

  return (
    <Stack $gap={6}>
      <Row>
        <Button onClick={download}>Export</Button>
        <FileButton label="Import" onFile={importFile} />
        <Button $quiet onClick={protect}>
          Protect my games
        </Button>
        <Button $quiet aria-haspopup="dialog" onClick={() => setAsking(true)}>
          Remove old games
        </Button>
      </Row>
      <Note role="status">
        {outcome.report ?? 'Import takes an export, or a game saved from a bot contest.'}
      </Note>
      {outcome.problem && <Alarm role="alert">{outcome.problem}</Alarm>}
      {used > NEARLY_FULL && (
        <Alarm>Storage is about {percent(used)} full. Export your games, then remove old ones.</Alarm>
      )}
      {asking && (
        <RemoveOldGames
          onRemoved={(count) => setOutcome({ report: `${plural(count, 'game')} removed.` })}
          onClose={() => setAsking(false)}
        />
      )}
    </Stack>
  );
}
