const CONTROL = 'button, a, label, summary, [role="gridcell"]';
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 30;

type Press = { x: number; y: number; time: number; control?: Element | null; words?: string | null };

/** Whether another control, or the same one with other words, now stands where the press landed. */
function hasChanged({ x, y, control, words }: Press): boolean {
  const now = document.elementFromPoint(x, y)?.closest(CONTROL);
  return now !== control || now?.textContent !== words;
}

/**
 * Drops the second half of a double tap or click if the first half changed what is under it, on every screen.
 * Keys, presses elsewhere, and quick presses on controls that stay put all go through at once.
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
      first = { x, y, time, control, words: control?.textContent };
    }
  }

  addEventListener('pointerdown', (event) => (byTouch = event.pointerType !== 'mouse'), true);
  // Or the control would still take the focus.
  addEventListener('mousedown', (event) => isStray(event) && event.preventDefault(), true);
  addEventListener('click', onClick, true);
}
