import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLocation } from 'wouter';
import { phrase } from '../../../domain/support/phrase.js';
import { badInput } from '../../../languages/errors.js';
import { messageOf, sentences, t } from '../../../languages/current.js';
import { Alarm, Button, Card, Note, Row, Stack } from '../../../ui/controls.js';
import { today } from '../../../ui/today.js';
import { FileButton } from '../../controls/FileButton.js';
import { isRecord, routeToReplay } from '../../games/links/recordLink.js';
import { reviveGame } from '../../games/storage/games.js';
import type { GameSummary } from '../../games/summary.js';
import { persist } from '../../storage/persist.js';
import { browserStorage } from '../../storage/SafeStorage.js';
import { formatShare } from '../../support/numbers.js';
import { parseJson } from '../../support/parseJson.js';
import { exportEverything, importEverything, type ImportReport } from './backup.js';
import { RemoveOldGames } from './RemoveOldGames.js';
import { shareOfStorageUsed } from './storageUsed.js';

const NEARLY_FULL = 0.8;
/** Several times what a browser lets us store, so that no true export is refused. */
const MAX_IMPORT_SIZE = 25_000_000;

/** A button with an arrow that points the way that it will fold. */
const FoldButton = styled(Button)`
  align-self: start;
  margin-inline: -7px;
  padding-inline: 6px;

  &::after {
    content: '';
    flex: none;
    border: 5px solid transparent;
    border-top-color: currentcolor;
    border-bottom: 0;
  }

  &[aria-expanded='true']::after {
    rotate: 180deg;
  }
`;

function download(): void {
  const href = URL.createObjectURL(new Blob([exportEverything()], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `battleships-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function describeGames({ added, extended, known }: ImportReport): string {
  return extended > 0
    ? t(
        '{added, plural, one {# game} other {# games}} added, {extended, plural, other {# brought up to date}}, {known, plural, other {# here already}}.',
        { added, extended, known },
      )
    : t('{added, plural, one {# game} other {# games}} added, {known, plural, other {# here already}}.', {
        added,
        known,
      });
}

function describe(report: ImportReport): string {
  const { added, extended, known, puzzles, removed, newer, unreadable, isStored } = report;
  return sentences(
    (added + extended + known > 0 || puzzles + removed.length === 0) && describeGames(report),
    puzzles > 0 &&
      t('Your progress on {count, plural, one {# puzzle} other {# puzzles}} is imported.', {
        count: puzzles,
      }),
    removed.length > 0 &&
      t('The file has {count, plural, one {# game} other {# games}} that you removed here.', {
        count: removed.length,
      }),
    newer > 0 &&
      t(
        '{count, plural, other {# came from a newer version of Battleships, and will be kept whole for it.}} // games',
        { count: newer },
      ),
    unreadable > 0 &&
      t('{count, plural, other {# could not be read, and will be kept aside.}} // games', {
        count: unreadable,
      }),
    !isStored &&
      t('This browser would not store all of it, so some will be gone when you leave: keep your file.'),
  );
}

type BackupControlsProps = {
  games: GameSummary[];
  /** More controls to fold away. */
  children?: ReactNode;
};

/** Export and import, and folded away, the means to make room. Nothing is ever removed unless the player says so. */
export function BackupControls({ games, children }: BackupControlsProps): ReactElement {
  const [outcome, setOutcome] = useState<{ report?: string; problem?: string; removed?: GameSummary[] }>({});
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState(false);
  const used = useMemo(() => (games.length > 0 ? shareOfStorageUsed() : 0), [games]);
  const [isUnfolded, setUnfolded] = useState(used > NEARLY_FULL || !browserStorage.hasStoredAll);

  async function importFile(file: File): Promise<void> {
    setOutcome({ report: t('Importing…') });
    try {
      if (file.size > MAX_IMPORT_SIZE) badInput(phrase('This file is too large to be one of ours.'));
      const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
      const value = parseJson(text);
      if (isRecord(value)) return navigate(routeToReplay(value));
      const report = await importEverything(text);
      setOutcome({ report: describe(report), removed: report.removed });
    } catch (error) {
      setOutcome({ problem: t('{file}: {problem}', { file: file.name, problem: messageOf(error) }) });
    }
  }

  function bringBack(removed: GameSummary[]): void {
    removed.forEach(reviveGame);
    setOutcome({
      report: t('{count, plural, one {# game} other {# games}} brought back.', { count: removed.length }),
    });
  }

  async function protect(): Promise<void> {
    setOutcome({
      report: (await persist())
        ? t('This browser has agreed not to clear your games to make room.')
        : t('This browser has not agreed to protect your games. Export them to be sure.'),
    });
  }

  return (
    <Stack $gap={6}>
      <Row>
        <Button onClick={download}>{t('Export // verb')}</Button>
        <FileButton label={t('Import // verb')} onFile={importFile} />
      </Row>
      <Note role="status">
        {outcome.report ?? t('Import takes an export, or a game saved from a bot contest.')}
      </Note>
      {!!outcome.removed?.length && (
        <Row>
          <Button onClick={() => bringBack(outcome.removed!)}>{t('Bring back // removed games')}</Button>
        </Row>
      )}
      {outcome.problem && <Alarm role="alert">{outcome.problem}</Alarm>}
      {used > NEARLY_FULL && (
        <Alarm>
          {t('Storage is about {share} full. Export your games, then remove old ones.', {
            share: formatShare(used),
          })}
        </Alarm>
      )}
      <FoldButton $quiet aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        {t('Devices and storage')}
      </FoldButton>
      {isUnfolded && (
        <Card $gap={8}>
          {children}
          <Row>
            <Button onClick={protect}>{t('Protect my games')}</Button>
            <Button aria-haspopup="dialog" onClick={() => setAsking(true)}>
              {t('Remove old games')}
            </Button>
          </Row>
        </Card>
      )}
      {asking && (
        <RemoveOldGames
          onRemoved={(count) =>
            setOutcome({ report: t('{count, plural, one {# game} other {# games}} removed.', { count }) })
          }
          onClose={() => setAsking(false)}
        />
      )}
    </Stack>
  );
}
