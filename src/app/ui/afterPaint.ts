import { flushSync } from 'react-dom';

/** These end the wait early: no handler may see the page as it was, and a closing tab paints no more. */
const HURRIES = ['pointerdown', 'click', 'keydown', 'visibilitychange'];

let waiting: Set<() => void> | undefined;

/** One that throws must not keep a move from being saved. */
function doAll([work, ...rest]: (() => void)[]): void {
  try {
    work?.();
  } finally {
    if (rest.length > 0) doAll(rest);
  }
}

/** Holds back all that is given to `afterPaint`, until the browser has painted the next frame. */
export function paintFirst(): void {
  if (waiting) return;
  const held = (waiting = new Set());
  function release(): void {
    if (waiting !== held) return;
    waiting = undefined;
    for (const type of HURRIES) removeEventListener(type, release, true);
    flushSync(() => doAll([...held]));
  }
  requestAnimationFrame(() => setTimeout(release));
  for (const type of HURRIES) addEventListener(type, release, true);
}

/** Does the work now or, during a wait that `paintFirst` began, at its end. */
export function afterPaint(work: () => void): void {
  if (waiting) waiting.add(work);
  else work();
}

type Subscribe = (listener: () => void) => () => void;

const wrapped = new WeakMap<Subscribe, Subscribe>();

/** A store's `subscribe`, whose listeners go through `afterPaint`. It is the same function each time, as React needs. */
export function subscribeAfterPaint({ subscribe }: { subscribe: Subscribe }): Subscribe {
  if (!wrapped.has(subscribe)) wrapped.set(subscribe, (listener) => subscribe(() => afterPaint(listener)));
  return wrapped.get(subscribe)!;
}
