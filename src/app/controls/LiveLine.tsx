import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { onDialogOpen } from '../../ui/onDialogOpen.js';

type LiveLineProps = {
  /** What the line says. It is read out only when this changes. */
  fact: string;
  /** Whether the change from that fact is worth reading out. There is none before the line is first drawn. */
  isNewsAfter?(before: string | undefined): boolean;
  children: ReactNode;
};

/**
 * A line that a screen reader reads once for each change. A plain live region is also read when a new screen draws it,
 * and when a modal dialog closes over it, so at those times this one is not live.
 */
export function LiveLine({
  fact,
  isNewsAfter = (before) => before !== undefined,
  children,
}: LiveLineProps): ReactElement {
  const [line, setLine] = useState(() => ({ fact, isLive: isNewsAfter(undefined) }));
  if (line.fact !== fact) setLine({ fact, isLive: isNewsAfter(line.fact) });
  useEffect(() => onDialogOpen(() => setLine((last) => ({ ...last, isLive: false }))), []);
  return (
    <div aria-live="polite">
      <div key={fact} aria-live={line.isLive ? undefined : 'off'}>
        {children}
      </div>
    </div>
  );
}
