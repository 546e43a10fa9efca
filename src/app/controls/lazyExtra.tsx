import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';

/** A component that a screen can do without. It draws nothing until its code has loaded, or if that fails. */
export function lazyExtra<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactElement {
  const Extra = lazy<ComponentType<Props>>(() => load().catch(() => ({ default: () => null })));
  return (props) => (
    <Suspense>
      <Extra {...props} />
    </Suspense>
  );
}
