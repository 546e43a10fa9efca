import type { ReactElement } from 'react';
import { t } from '../../../languages/current.js';
import { Column } from '../../controls/controls.js';
import { Page } from '../../shell/Page.js';
import { HaveACode } from './HaveACode.js';

/** The screen at the address that a tournament's big screen shows. It has only the box for the tournament's code. */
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
