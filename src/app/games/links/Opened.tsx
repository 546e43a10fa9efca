import { useMemo, type ReactElement } from 'react';
import { refusalOf, type BattleshipsError } from '../../../domain/support/errors.js';
import { messageOf, t } from '../../../languages/current.js';
import { DeadEnd } from '../../shell/DeadEnd.js';

type OpenedProps<T> = { code: string; decode(code: string): T; children(value: T): ReactElement };

function tryToDecode<T>(
  code: string,
  decode: (code: string) => T,
): { refusal: BattleshipsError } | { value: T } {
  let value!: T;
  const refusal = refusalOf(() => (value = decode(code)));
  return refusal ? { refusal } : { value };
}

/** Shows what a link holds, or why it cannot be opened. */
export function Opened<T>({ code, decode, children }: OpenedProps<T>): ReactElement {
  const opened = useMemo(() => tryToDecode(code, decode), [code, decode]);
  return 'refusal' in opened ? (
    <DeadEnd title={t('This link will not open')}>{messageOf(opened.refusal)}</DeadEnd>
  ) : (
    children(opened.value)
  );
}
