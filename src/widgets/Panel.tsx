import { useCallback, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Value } from '../domain/support/phrase.js';
import { useLanguage } from '../languages/current.js';
import { COLOURS } from '../react/art/colours.js';
import type { BoardProps } from '../react/Board.js';
import { Wording } from '../react/Wording.js';
import { Alarm, Card } from '../ui/controls.js';
import { useOwnKeys } from './useOwnKeys.js';

/** The query for a panel with room for two columns. */
export const WIDE = 'battleships (min-width: 560px)';

/** Takes only the typeface and the `--battleships-` variables from the page. */
const Outer = styled.div.withConfig({ componentId: 'battleships-widget' })`
  all: initial;
  display: block;
  width: 100%;
  max-width: 960px;
  min-width: 0;
  font-family: inherit;
  visibility: inherit;

  /* An image can shrink to nothing, yet gives a parent that fits its content a width to take. */
  & > svg {
    display: block;
    width: 720px;
    max-width: 100%;
    height: 0;
  }

  & > div {
    --_ground: var(--battleships-paper, ${COLOURS.hull});
    container: battleships / inline-size;
    border: 1px solid color-mix(in srgb, ${COLOURS.ink} 22%, transparent);
    border-radius: 3px;
    background: var(--_ground);
  }

  :where(&) * {
    box-sizing: border-box;
  }

  :where(&) :is(h2, p, ul, li) {
    margin: 0;
    padding: 0;
  }
`;

/** Sets every variable that the shared parts read, so that none of the page's own gets in. */
const Inner = styled.div.withConfig({ componentId: 'battleships-panel' })`
  --battleships-paper: var(--_ground);
  --ink: ${COLOURS.ink};
  --soft: ${COLOURS.miss};
  --hit: ${COLOURS.hit};
  --hull: ${COLOURS.hull};
  --land: ${COLOURS.land};
  --brass: ${COLOURS.lastShot};
  --odds: ${COLOURS.contour};
  /* Words on ink. The panel's own colour would not do, as it may be transparent. */
  --paper: color-mix(in srgb, ${COLOURS.water} 55%, ${COLOURS.hull});
  --card: color-mix(in srgb, var(--ink) 4%, transparent);
  --rule: color-mix(in srgb, var(--ink) 22%, transparent);
  --sans: initial;
  --serif: initial;
  --shade: initial;
  --least-square: initial;
  /* The height that a board may take. In a frame, embed/fit.js works it out. */
  --room: var(--_framed-room, clamp(300px, 100vh - 120px, 560px));
  --hull-square: 14px;
  --segment: 14px;
  position: relative;
  padding: clamp(8px, 2.5cqw, 20px);
  color: var(--ink);
  font-size: 15px;
  line-height: 1.35;
  overflow-wrap: break-word;

  @container ${WIDE} {
    --hull-square: 18px;
    --segment: 18px;
  }

  @media (forced-colors: active) {
    --ink: CanvasText;
    --soft: CanvasText;
    --paper: Canvas;
  }

  h2 {
    color: inherit;
    font: inherit;
    font-size: 18px;
    font-weight: 600;
  }

  button:focus-visible {
    outline: 2px solid var(--odds);
    outline-offset: 2px;
  }
`;

/** What both widgets take. */
export type WidgetProps = Pick<BoardProps, 'className' | 'style'> & {
  /** The key in `localStorage` under which play is kept and resumed. With none, nothing is stored. */
  storageKey?: string;
};

type PanelProps = Pick<WidgetProps, 'className' | 'style'> & { label: string; children: ReactNode };

/** A widget's frame. */
export function Panel({ label, className, style, children }: PanelProps): ReactElement {
  const { tag, language } = useLanguage();
  const say = useCallback((value: Value) => language.say(value), [language]);
  const keys = useOwnKeys();
  const dir = language.isRightToLeft ? 'rtl' : 'ltr';
  return (
    <Outer role="group" aria-label={label} lang={tag} dir={dir} className={className} style={style}>
      <svg aria-hidden="true" />
      <div>
        <Inner {...keys}>
          <Wording.Provider value={say}>{children}</Wording.Provider>
        </Inner>
      </div>
    </Outer>
  );
}

/** Says, in a widget's own place, why it cannot be shown. */
export function Problem({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Card role="alert" $gap={4}>
      <Alarm>{title}</Alarm>
      <p>{children}</p>
    </Card>
  );
}
