import type { Rules, Shot } from 'battleships';
import { useCallback, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { SpokenAnswer } from '../../ai/adviser/answers.js';
import { phrase } from '../../domain/support/phrase.js';
import { areAlike } from '../../domain/views/views.js';
import { shipName, t } from '../../languages/current.js';
import { Button, Row } from '../../ui/controls.js';

const Answers = styled(Row)`
  & > button {
    flex: 1 1 auto;
    min-height: 48px;
    font-size: 16px;
  }
`;

const ANSWERS = {
  miss: phrase('Miss // the answer to a shot'),
  hit: phrase('Hit // the answer to a shot'),
  sunk: phrase('Sunk // the answer to a shot'),
};

type Said = Pick<SpokenAnswer, 'result' | 'ship'>;
type AnswerButtonsProps = {
  ships: Rules['fleet'];
  hitsNameShip?: boolean;
  /**
   * The square that is being answered for. `guardDoubleTaps` uses it to stop a double press from answering for the
   * next square too.
   */
  about?: string;
  /** The state of the game. When it changes, as by Undo, the question of which ship is dropped. */
  position?: object;
  onAnswer(said: Said): void;
};

/** Miss, hit or sunk, and then which ship if that is needed. */
export function AnswerButtons({
  ships,
  hitsNameShip,
  about = '',
  position,
  onAnswer,
}: AnswerButtonsProps): ReactElement {
  const [asked, setAsked] = useState<{ result: Shot['result']; position?: object }>();
  const result = asked?.position === position ? asked?.result : undefined;
  const unlike = ships.filter((ship, i) => ships.findIndex((other) => areAlike(ship, other)) === i);
  const focus = useCallback((button: HTMLElement | null) => button?.focus({ preventScroll: true }), []);
  // When the player closes the question of which ship, the focus goes to Miss. If Undo closed it, the focus stays
  // on Undo.
  const [takesFocus, setTakesFocus] = useState(false);
  function answer(said?: Said): void {
    if (result) setTakesFocus(true);
    setAsked(undefined);
    if (said) onAnswer(said);
  }
  function choose(chosen: Shot['result']): void {
    if (chosen === 'miss' || (chosen === 'hit' && !hitsNameShip)) return answer({ result: chosen });
    if (unlike.length === 1) return answer({ result: chosen, ship: unlike[0] });
    setAsked({ result: chosen, position });
    setTakesFocus(false);
  }
  return result ? (
    <Answers
      role="group"
      aria-label={result === 'hit' ? t('Which ship was hit?') : t('Which ship was sunk?')}
      data-acts-on={about}
    >
      {unlike.map((ship, i) => (
        <Button key={`ship ${i}`} ref={i === 0 ? focus : undefined} onClick={() => answer({ result, ship })}>
          {shipName(ship)} {ship.length}
        </Button>
      ))}
      <Button $quiet onClick={() => answer()}>
        {t('Cancel')}
      </Button>
    </Answers>
  ) : (
    <Answers role="group" aria-label={t('What happened?')} data-acts-on={about}>
      {(['miss', 'hit', 'sunk'] as const).map((each) => (
        <Button
          key={each}
          $primary
          ref={takesFocus && each === 'miss' ? focus : undefined}
          onClick={() => choose(each)}
        >
          {t(ANSWERS[each])}
        </Button>
      ))}
    </Answers>
  );
}
