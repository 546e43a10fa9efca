import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { t } from '../../languages/current.js';
import { Row } from '../../ui/controls.js';

const Links = styled(Row)`
  gap: 0 20px;
  color: var(--soft);
  font-size: 14px;

  a {
    padding: 6px 0;
  }
`;

/** Links to what is kept of a player, and to the licences, which the build writes. */
export function SmallPrint({ onNavigate }: { onNavigate?(): void }): ReactElement {
  return (
    <Links>
      <Link href="/privacy" onClick={onNavigate}>
        {t('What is kept')}
      </Link>
      <a href="licences.txt" target="_blank" rel="noreferrer">
        {t('Licences')}
      </a>
    </Links>
  );
}
