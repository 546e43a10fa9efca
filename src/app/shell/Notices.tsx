import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { dismissNotice, useNotices } from '../services/notices.js';
import { putOffUpdate, takeUpdate, useUpdate } from '../services/updates/updates.js';
import { Button } from '../ui/controls.js';

const Notice = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  margin: 4px 0 8px;
  padding: 4px 4px 4px 12px;
  border: 1px solid var(--brass);
  border-left-width: 5px;
  background: var(--card);
  font-size: 14px;

  p {
    flex: 1;
  }

  @media print {
    display: none;
  }
`;

const OFFERS = {
  ready: 'A new version is ready.',
  blocked: 'Close your other Battleships tabs first: they still need this version.',
};

/** Any trouble that the player should know of and, between games, the offer of a newer build. */
export function Notices({ betweenGames }: { betweenGames: boolean }): ReactElement {
  const notices = useNotices();
  const update = useUpdate();
  return (
    <>
      {notices.map((notice) => (
        <Notice key={notice}>
          <p role="alert">{notice}</p>
          <Button $quiet onClick={() => dismissNotice(notice)}>
            Dismiss
          </Button>
        </Notice>
      ))}
      {betweenGames && update !== 'none' && (
        <Notice>
          <p role="alert">{OFFERS[update]}</p>
          <Button onClick={takeUpdate}>Reload</Button>
          <Button $quiet onClick={putOffUpdate}>
            Later
          </Button>
        </Notice>
      )}
    </>
  );
}
