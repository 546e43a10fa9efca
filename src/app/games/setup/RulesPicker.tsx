import { lazy, Suspense, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/current.js';
import { Button, Caption, Card, Note } from '../../../ui/controls.js';
import { rulesTitle } from '../../../ui/titles.js';
import { describeRules } from '../../../ui/words.js';
import { Tile } from '../../controls/controls.js';
import { COMPACT } from '../../controls/media.js';
import type { RulesChoice } from './useLayout.js';

const RulesDialog = lazy(() => import('./RulesDialog.js'));

const Line = styled(Card)`
  flex-direction: row;
  align-items: center;
  justify-content: space-between;
  padding-block: 8px;
  padding-inline: 14px 10px;
  font-size: 15px;
  line-height: 1.3;

  ${Caption} {
    display: block;
  }

  & > button {
    flex: none;
  }

  @media ${COMPACT} {
    padding-block: 3px;
    padding-inline: 10px 3px;
    font-size: 14px;

    ${Caption} {
      display: none;
    }
  }
`;

/** The rules in one line, or when `brief` by name alone, and the way to change them. */
export function RulesPicker({ choice, brief }: { choice: RulesChoice; brief?: boolean }): ReactElement {
  const [open, setOpen] = useState(false);
  const dialog = (
    <Suspense>{open && <RulesDialog choice={choice} onClose={() => setOpen(false)} />}</Suspense>
  );
  if (brief)
    return (
      <>
        <Tile
          aria-haspopup="dialog"
          aria-label={t('Change the rules: {rules}', { rules: rulesTitle(choice.rules) })}
          onClick={() => setOpen(true)}
        >
          <span>
            <Caption>{t('Rules')}</Caption> {rulesTitle(choice.rules)} ›
          </span>
        </Tile>
        {dialog}
      </>
    );
  return (
    <Line>
      <p>
        <Caption>{t('Rules')}</Caption> <b>{rulesTitle(choice.rules)}</b>{' '}
        <Note as="span">{describeRules(choice.rules)}</Note>
      </p>
      <Button aria-haspopup="dialog" aria-label={t('Change the rules')} onClick={() => setOpen(true)}>
        {t('Change // verb: a button')}
      </Button>
      {dialog}
    </Line>
  );
}
