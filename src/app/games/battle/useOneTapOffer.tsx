import { useLayoutEffect, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/current.js';
import { Button, Row } from '../../../ui/controls.js';
import { browserState } from '../../storage/browserState.js';
import { changeSettings } from '../../storage/settings.js';
import type { SiteAim } from './useAim.js';
import { Lesson } from './useLesson.js';

/** The offer comes after so many shots by touch, and if it is ignored goes after as many again. */
const FEW_SHOTS = 4;

const Offer = styled(Row)`
  gap: 4px 8px;

  p {
    flex: 1 1 150px;
  }

  button {
    padding-inline: 10px;
    font-size: 14px;
  }
`;

function OneTapOffer({ onAnswer }: { onAnswer(): void }): ReactElement {
  useLayoutEffect(() => void browserState.wasOneTapOffered.set(true), []);
  function accept(): void {
    changeSettings({ firesOnTap: true });
    onAnswer();
  }
  return (
    <Offer>
      <Lesson>{t('Fire with one tap? You can change it in the menu.')}</Lesson>
      <Row>
        <Button onClick={accept}>{t('Try it')}</Button>
        <Button $quiet onClick={onAnswer}>
          {t('No, thanks')}
        </Button>
      </Row>
    </Offer>
  );
}

/** The offer to fire with one tap, which is made once on this browser. In a volley a tap can only aim. */
export function useOneTapOffer({ shotsByTouch, firesOnTap, isVolley }: SiteAim): ReactElement | undefined {
  const [isSettled, setSettled] = useState(browserState.wasOneTapOffered.get);
  const isDue = shotsByTouch >= FEW_SHOTS && shotsByTouch < 2 * FEW_SHOTS;
  if (isSettled || !isDue || firesOnTap || isVolley) return undefined;
  return <OneTapOffer onAnswer={() => setSettled(true)} />;
}
