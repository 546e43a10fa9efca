import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { messageOf } from '../../languages/current.js';
import { Alarm, Button } from '../../ui/controls.js';

type SetSailProps = {
  /** Begins a try, and gives its route. */
  begin(): Promise<string>;
  primary?: boolean;
  /** Whether Back skips the screen that this is on. */
  replace?: boolean;
  children: ReactNode;
};

/** A button that goes to a try at a mission. A second press, while that is loading, does not begin another. */
export function SetSail({ begin, primary, replace, children }: SetSailProps): ReactElement {
  const [, navigate] = useLocation();
  const [problem, setProblem] = useState<Error>();
  const leaving = useRef<Promise<void>>(undefined);
  function leave(): void {
    leaving.current ??= begin().then(
      (route) => navigate(route, { replace }),
      (error) => {
        leaving.current = undefined;
        setProblem(error);
      },
    );
  }
  return (
    <>
      <Button $primary={primary} onClick={leave}>
        {children}
      </Button>
      {problem && <Alarm role="alert">{messageOf(problem)}</Alarm>}
    </>
  );
}
