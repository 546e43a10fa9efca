import type { ReactElement, ReactNode } from 'react';

/** Fills one square with a drawing that runs from -50 to 50 each way. It may spill over the edges. */
export function SquareArt({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}
