import { useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { keyframes, styled } from 'styled-components';
import type { GridSize } from '../../../domain/types.js';
import { geometryOf } from '../../../react/grid/geometry.js';
import { momentLook, timesOf } from './momentLook.js';
import { sinkingWords } from './momentWords.js';
import type { Moment } from './useMoment.js';
import { WreckRoses } from './WreckRoses.js';

const unfurl = keyframes`
  from { transform: scaleX(0.15); }
  70% { transform: scaleX(1.04); }
`;

/** It lies over the letters of the columns and grows upwards, so it covers no square. */
const Place = styled.div`
  ${momentLook}
  inset: -2px 0 auto;
  z-index: 1;
  display: flex;
  justify-content: center;
  translate: 0 -100%;
  container-type: inline-size;
`;

/** A ribbon with swallow tails, as on the title of an old chart. */
const Ribbon = styled.div`
  --tail: clamp(8px, 3.4cqw, 18px);
  display: flex;
  flex-wrap: wrap;
  flex-shrink: var(--ribbon-shrink, 1);
  align-items: baseline;
  justify-content: center;
  gap: 0 0.7em;
  min-width: var(--least-ribbon, 62%);
  padding: 0.3em calc(var(--tail) + 0.7em);
  background:
    linear-gradient(var(--paper) 0 0) 0 2px / 100% 1px no-repeat,
    linear-gradient(var(--paper) 0 0) 0 calc(100% - 2px) / 100% 1px no-repeat,
    var(--cloth);
  clip-path: polygon(0 0, 100% 0, calc(100% - var(--tail)) 50%, 100% 100%, 0 100%, var(--tail) 50%);
  color: var(--paper);
  font: 600 clamp(12px, 5cqw, 24px) / 1.15 var(--serif);
  text-align: center;
  animation: ${unfurl} 320ms var(--from) ease-out backwards;

  small {
    font: 600 max(11px, 0.62em) / 1.15 var(--sans);
    letter-spacing: 0.07em;
    text-transform: uppercase;

    @container (max-width: 299px) {
      letter-spacing: 0;
      text-transform: none;
    }
  }
`;

type SinkingBannerProps = { moment: Moment; size: GridSize; isOwn?: boolean; isWordless?: boolean };

/** Marks a sinking on the board in whose frame it is put: a rose round each wreck, and a ribbon above the squares. */
export function SinkingBanner({ moment, size, isOwn = false, isWordless }: SinkingBannerProps): ReactElement {
  const [place, setPlace] = useState<HTMLElement | null>(null);
  // The roses go on the chart itself, so that they scroll with a large one.
  const chart = place?.parentElement?.querySelector('[role="grid"]')?.parentElement;
  const { gutter, width } = geometryOf(size);
  const [news, left] = sinkingWords(moment, isOwn);
  const honour = moment.afloat > 1 ? 'var(--ink)' : 'var(--brass)';
  const style = { ...timesOf(moment), '--cloth': isOwn ? 'var(--hit)' : honour };
  return (
    <Place ref={setPlace} aria-hidden="true" style={{ ...style, marginTop: `${(100 * gutter) / width}%` }}>
      {!isWordless && (
        <Ribbon>
          <span data-words={news} />
          {left && <small data-words={left} />}
        </Ribbon>
      )}
      {chart && createPortal(<WreckRoses moment={moment} size={size} isOwn={isOwn} />, chart)}
    </Place>
  );
}
