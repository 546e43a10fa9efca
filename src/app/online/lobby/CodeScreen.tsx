import type { ReactElement } from 'react';
import { t } from '../../../languages/current.js';
import { Column } from '../../controls/controls.js';
import { Page } from '../../shell/Page.js';
import { HaveACode } from './HaveACode.js';

/** Where a big screen sends the room: the box for its code, and nothing else to press. */
export default function CodeScreen(): ReactElement {
  return (
    <Page title={t('Join a tournament')} headed>
      <Column>
        <h1>{t('Join a tournament')}</h1>
        <p>{t('Type the six letters that are on the big screen.')}</p>
        <HaveACode isAlone />
      </Column>
    </Page>
  );
}
