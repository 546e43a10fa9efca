import {
  createContext,
  use,
  useId,
  useLayoutEffect,
  useRef,
  type Context,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Button, HeadingRow, Row, Stack } from '../../ui/controls.js';

const Panel = styled.dialog`
  width: min(460px, 100vw - 24px);
  max-width: none;
  max-height: calc(100dvh - 24px);
  padding: 14px 20px 20px;
  border: 4px double var(--ink);
  background: var(--paper);
  color: inherit;
  scroll-padding-top: 54px;

  &::backdrop {
    background: rgb(8 18 28 / 60%);
  }
`;

/** It reaches to the panel's frame, and stays in sight while the panel scrolls. */
const Notices = styled.div`
  position: sticky;
  z-index: 6;
  top: -14px;
  margin: -14px -20px 4px;
  padding: 1px 3px;
  background: var(--paper);

  &:empty {
    display: none;
  }

  && > * {
    margin-block: 2px;
  }
`;

/** Notices that cannot wait. The page behind a dialog can be neither heard nor pressed, so each dialog repeats them. */
export const DialogNotices: Context<ReactNode> = createContext<ReactNode>(null);

type DialogProps = { title: string; onClose(): void; closeLabel?: string | null; children: ReactNode };

/** A modal dialog, open for as long as it is rendered. Closing it gives the focus back. */
export function Dialog({ title, onClose, closeLabel = t('Close'), children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const notices = useRef<HTMLDivElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    // The first control takes the focus, and that must not be a notice's.
    notices.current!.hidden = true;
    dialog.showModal();
    notices.current!.hidden = false;
    return () => dialog.close();
  }, []);
  return (
    <Panel
      ref={ref}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === ref.current && onClose()}
    >
      <Notices ref={notices}>{use(DialogNotices)}</Notices>
      <Stack $gap={14}>
        <HeadingRow>
          <h2 id={titleId}>{title}</h2>
          {closeLabel && (
            <Button $quiet onClick={onClose}>
              {closeLabel}
            </Button>
          )}
        </HeadingRow>
        {children}
      </Stack>
    </Panel>
  );
}

type ConfirmProps = {
  title: string;
  children: ReactNode;
  action: string;
  onConfirm(): void;
  onClose(): void;
};

/** Asks before something is lost. The safe answer has the focus. */
export function Confirm({ title, children, action, onConfirm, onClose }: ConfirmProps): ReactElement {
  return (
    <Dialog title={title} onClose={onClose} closeLabel={null}>
      <p>{children}</p>
      <Row>
        <Button onClick={onClose}>{t('Cancel')}</Button>
        <Button
          $primary
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {action}
        </Button>
      </Row>
    </Dialog>
  );
}
