const CONTROL = 'button, a, label, summary, [role="gridcell"]';
const DOUBLE_TAP_MS = 500;
const DOUBLE_KEY_MS = 400;
const DOUBLE_TAP_PX = 30;

type Press = { x: number; y: number; time: number; control?: Element | null; words: string };

/** A control's words, and what it acts on where the same words can act on something else. */
function wordsOf(control?: Element | null): string {
  return `${control?.textContent} ${control?.closest('[data-acts-on]')?.getAttribute('data-acts-on')}`;
}

/** Whether another control, or the same one with other words, now stands where the press landed. */
function hasChanged({ x, y, control, words }: Press): boolean {
  const now = document.elementFromPoint(x, y)?.closest(CONTROL);
  return now !== control || wordsOf(now) !== words;
}

/**
 * Drops the second half of a double tap or click if the first half changed what is under it, on every screen.
 * Presses elsewhere, and quick presses on controls that stay put, go through at once.
 * A double Enter is dropped only if its first half took a button away, and its second would fire a shot.
 */
export function guardDoubleTaps(): void {
  let first: Press | undefined;
  let byTouch = false;

  function isStray({ clientX, clientY, timeStamp, detail }: MouseEvent): boolean {
    if (!first || detail === 0 || timeStamp - first.time > DOUBLE_TAP_MS) return false;
    // The system counts a mouse's clicks, but not every browser counts taps.
    const isSecond = byTouch ? Math.hypot(clientX - first.x, clientY - first.y) < DOUBLE_TAP_PX : detail > 1;
    return isSecond && hasChanged(first);
  }

  function onClick(event: MouseEvent): void {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail > 0) {
      const control = (event.target as Element).closest(CONTROL);
      const { clientX: x, clientY: y, timeStamp: time } = event;
      first = { x, y, time, control, words: wordsOf(control) };
    }
  }

  let lastKey: { target: Element; time: number } | undefined;
  function onKeyDown(event: KeyboardEvent): void {
    const [target, before] = [event.target as Element, lastKey];
    const isPress = event.key === 'Enter' || event.key === ' ';
    const isSecond =
      isPress && before && !before.target.isConnected && event.timeStamp - before.time < DOUBLE_KEY_MS;
    if (isSecond && target.matches('[role="gridcell"]')) {
      event.preventDefault();
      event.stopPropagation();
    } else lastKey = isPress && target.matches('button') ? { target, time: event.timeStamp } : undefined;
  }

  addEventListener('keydown', onKeyDown, true);
  addEventListener('pointerdown', (event) => (byTouch = event.pointerType !== 'mouse'), true);
  // Or the control would still take the focus.
  addEventListener('mousedown', (event) => isStray(event) && event.preventDefault(), true);
  addEventListener('click', onClick, true);
}
