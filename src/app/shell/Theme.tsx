import { useLayoutEffect, type ReactElement } from 'react';
import { createGlobalStyle } from 'styled-components';
import { useSettings } from '../storage/settings.js';

const DAY = `color-scheme: light; --paper: #f3ecdc; --card: #fbf7ec; --water: #d9e7e4; --hull: #fbf7ec;
  --ink: #14293d; --soft: #4f6273; --hit: #c2371f; --brass: #8a6212; --odds: #1f6f78; --land: #e3cf9a;`;
const NIGHT = `color-scheme: dark; --paper: #0d1a26; --card: #132535; --water: #15303f; --hull: #29485c;
  --ink: #e6dfcb; --soft: #9db0bd; --hit: #ff7a59; --brass: #e0b658; --odds: #6ccbc9; --land: #4a4530;
  --battleships-searched: rgb(0 0 0 / 35%);`;

const GlobalStyle = createGlobalStyle`
  :root {
    ${DAY}
    --rule: color-mix(in srgb, var(--ink) 22%, transparent);
    --serif: Fraunces, Georgia, serif;
    --sans: 'IBM Plex Sans', system-ui, sans-serif;
    --battleships-water: var(--water);
    --battleships-land: var(--land);
    --battleships-hull: var(--hull);
    --battleships-ink: var(--ink);
    --battleships-miss: var(--soft);
    --battleships-hit: var(--hit);
    --battleships-last-shot: var(--brass);
    --battleships-contour: var(--odds);
    --battleships-label: var(--soft);
    --battleships-paper: var(--paper);
    background: var(--paper);
    color: var(--ink);
    font: 16px/1.45 var(--sans);
    overflow-wrap: break-word;
    line-break: strict;
    accent-color: var(--ink);
    scrollbar-color: var(--soft) transparent;
    scroll-padding-bottom: 56px;
  }

  @media screen {
    :root[data-theme='night'] { ${NIGHT} }
  }

  @media screen and (prefers-color-scheme: dark) {
    :root[data-theme='system'] { ${NIGHT} }
  }

  /* Drawings take the system's colours too. Every state is also told by its shape. */
  @media (forced-colors: active) {
    :root[data-theme] {
      --paper: Canvas; --card: Canvas; --water: Canvas; --hull: Canvas;
      --ink: CanvasText; --soft: CanvasText; --hit: LinkText; --brass: Highlight; --odds: Highlight;
      --land: color-mix(in srgb, CanvasText 30%, Canvas);
      --battleships-searched: initial;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    * { animation: none !important; transition: none !important; }
  }

  *, ::before, ::after { box-sizing: border-box; }
  body, h1, h2, h3, p, ul, ol, dl, dd, figure, pre { margin: 0; padding: 0; }
  h1, h2, h3 { font-family: var(--serif); font-weight: 600; line-height: 1.2; }
  h1 { font-size: clamp(28px, 4vw, 42px); }
  h2 { font-size: 20px; }
  h3 { font-size: 17px; }
  /* Letter spacing would separate Arabic's joined letters, and none of these scripts has italics. */
  :lang(ar), :lang(zh), :lang(ja) { letter-spacing: normal !important; font-style: normal !important; }
  strong, b, th { font-weight: 600; }
  a { color: inherit; text-underline-offset: 3px; }
  :focus-visible { outline: 2px solid var(--odds); outline-offset: 2px; }
  main:focus-visible, h2:focus-visible { outline: none; }
`;

/** The site's colours and base styles, by day or by night. */
export function Theme(): ReactElement {
  const { theme } = useSettings();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return <GlobalStyle />;
}
