import { useMemo, type ReactElement } from 'react';
import { refusalOf } from '../../../domain/internal.js';
import { DeadEnd } from '../../shell/DeadEnd.js';

type OpenedProps<T> = { code: string; decode(code: string): T; children(value: T): ReactElement };

/** Shows what a link holds, or why it cannot be opened. */
export function Opened<T>({ code, decode, children }: OpenedProps<T>): ReactElement {
  const opened = useMemo(
    () => refusalOf(() => decode(code))?.message ?? { value: decode(code) },
    [code, decode],
  );
  return typeof opened === 'string' ? (
    <DeadEnd title="This link will not open">{opened}</DeadEnd>
  ) : (
    children(opened.value)
  );
}
