import { useState, type DOMAttributes, type KeyboardEvent } from 'react';

type KeyHandlers = Pick<DOMAttributes<Element>, 'onKeyDown' | 'onKeyPress' | 'onKeyUp'>;

const pressesButton = ({ key, target }: KeyboardEvent): boolean =>
  (key === 'Enter' || key === ' ') && (target as Element).matches('button, summary');

/**
 * Handlers that keep the keys used inside an element from the shortcuts of the page round it.
 * A part says that it has used a key by calling `preventDefault`.
 */
export function useOwnKeys(): KeyHandlers {
  const [used] = useState(() => new Set<string>());

  function holdBack(event: KeyboardEvent): void {
    if (used.has(event.code)) event.stopPropagation();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || pressesButton(event)) used.add(event.code);
    else used.delete(event.code);
    holdBack(event);
  }

  return { onKeyDown, onKeyPress: holdBack, onKeyUp: holdBack };
}
