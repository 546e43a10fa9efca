import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { Row } from '../../../ui/controls.js';
import { COMPACT, CRAMPED, LOW } from '../../controls/media.js';
import { Bunting } from './Bunting.js';
import type { Verdict } from './verdict.js';

const arrive = keyframes`
  from { transform: scale(0.8); }
`;

/** A victory is navy and brass, by day and by night. A defeat stays on plain paper. */
const Plaque = styled.section`
  display: flex;
  flex-direction: column;
  gap: clamp(6px, 1.5dvh, 18px);
  min-width: 0;
  padding: clamp(10px, 2dvh, 24px) 18px;
  border: 1px solid var(--rule);
  background: var(--card);
  color: var(--ink);
  font-size: 15px;
  line-height: 1.3;
  overflow-wrap: break-word;
  scroll-margin-bottom: calc(var(--foot) + 8px);

  @media (forced-colors: none) {
    &[data-won='true'] {
      --paper: #14293d;
      --card: #14293d;
      --ink: #f3ecdc;
      --soft: #b3c2cc;
      --brass: #e0b658;
      --hit: #ff9a80;
      --rule: #f3ecdc40;
      outline: 1px solid var(--brass);
      outline-offset: -6px;
    }
  }

  dl {
    gap: 4px 28px;
  }

  dd {
    font-size: clamp(22px, 3.3dvh, 34px);
  }

  dt {
    letter-spacing: 0;
    text-transform: none;
  }

  @media ${COMPACT} {
    gap: 6px;
    padding: 10px 14px 12px;
    font-size: 14px;
  }

  @media ${CRAMPED}, ${LOW} {
    gap: 4px;
    padding: 8px 12px 11px;
    font-size: 13px;
    line-height: 1.2;
    scroll-margin-bottom: calc(var(--foot) + 4px);

    && p {
      font-size: inherit;
    }
  }
`;

const Headline = styled.h2`
  && {
    font: inherit;
  }

  span {
    display: block;
    color: var(--soft);
    font: 600 clamp(28px, min(6.2dvh, 24vw - 49px), 68px) / 1.15 var(--serif);
    transform-origin: left;
  }

  [dir='rtl'] & span {
    transform-origin: right;
  }

  [data-won='true'] > & span {
    color: var(--brass);
    animation: ${arrive} 500ms ease-out;
  }

  /* With no prize beside it, the rest of the sentence shares the word's line. */
  @media ${COMPACT} {
    & > span:first-child {
      display: inline-block;
      margin-inline-end: 4px;
    }
  }
`;

const Badge = styled.div`
  float: right;

  [dir='rtl'] & {
    float: left;
  }

  /* A table goes below what it has no room beside, where a block would break its word. */
  && + span {
    display: table;
  }
`;

const Honour = styled.p`
  padding: 5px 10px;
  border: 1px solid;
  color: var(--brass);
  font-weight: 600;
`;

const Buttons = styled(Row)`
  margin-top: auto;

  @media ${COMPACT} {
    gap: 6px;
  }

  & > :is(a, button) {
    flex: 1 1 auto;
    padding-inline: 10px;
    text-align: center;

    @media (max-width: 359px) {
      padding-inline: 5px;
      font-size: 14px;
    }
  }

  & > :first-child {
    flex-basis: 100%;
    min-height: 46px;
    font-size: 17px;

    @media ${COMPACT} {
      min-height: 44px;
    }
  }

  @media (forced-colors: none) {
    [data-won='true'] > & > :first-child {
      --ink: var(--brass);
    }
  }
`;

type EndingCardProps = Pick<Verdict, 'won' | 'word' | 'rest' | 'honour'> & {
  /** Whether its headline is the screen's. */
  isMain?: boolean;
  /** A prize, beside the headline. */
  badge?: ReactNode;
  /** The first is the next step, and has a row to itself. */
  buttons: ReactNode;
  children: ReactNode;
};

/** The frame of every ending, a puzzle's too. */
export function EndingCard({
  won,
  word,
  rest,
  honour,
  isMain,
  badge,
  buttons,
  children,
}: EndingCardProps): ReactElement {
  // On a phone it may begin below the board.
  const plaque = useRef<HTMLElement>(null);
  useEffect(() => void plaque.current!.scrollIntoView({ block: 'nearest' }), []);
  // Resigning leaves the focus in the header, with both boards between it and the way on.
  const headline = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement?.closest('header')) headline.current!.focus({ preventScroll: true });
  }, []);
  return (
    <Plaque ref={plaque} data-won={won} data-ending>
      {won && <Bunting />}
      {/* Without the label, Orca runs the large word into the next. */}
      <Headline ref={headline} as={isMain ? 'h1' : 'h2'} tabIndex={-1} aria-label={`${word} ${rest}`}>
        {badge && <Badge>{badge}</Badge>}
        <span>{word}</span> {rest}
      </Headline>
      {honour && <Honour>{honour}</Honour>}
      {children}
      <Buttons>{buttons}</Buttons>
    </Plaque>
  );
}
