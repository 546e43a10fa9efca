const CONTROL = 'button, a, label, summary, [role="gridcell"]';
const DOUBLE_TAP_MS = 500;
const DOUBLE_KEY_MS = 400;
const DOUBLE_TAP_PX = 30;

type Press = { x: number; y: number; time: number; control?: Element | null; words: string };

/** What tells one control from another: its text, and its `data-acts-on` if it has one. */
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
 * The second half of a double or held Enter is dropped only where it would make a move that was not meant: on a square,
 * once the first took a button away, or on a control marked `data-acts-on` that now says or acts on something else.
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

  let lastKey: { target: Element; time: number; words: string } | undefined;

  function isStrayKey(target: Element, { timeStamp, repeat }: KeyboardEvent): boolean {
    if (!lastKey || (!repeat && timeStamp - lastKey.time >= DOUBLE_KEY_MS)) return false;
    if (target.matches('[role="gridcell"]')) return !lastKey.target.isConnected;
    return target.matches('[data-acts-on] button') && wordsOf(target) !== lastKey.words;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isPress = event.key === 'Enter' || event.key === ' ';
    if (isPress && isStrayKey(target, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (isPress && target.matches('button'))
      lastKey = { target, time: event.timeStamp, words: wordsOf(target) };
    else lastKey = undefined;
  }

  addEventListener('keydown', onKeyDown, true);
  addEventListener('pointerdown', (event) => (byTouch = event.pointerType !== 'mouse'), true);
  // Cancel the press as well as the click, or the control would still take the focus.
  addEventListener('mousedown', (event) => isStray(event) && event.preventDefault(), true);
  addEventListener('click', onClick, true);
}
