import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Copy } from '../../features/sharing/Copy.js';
import { Page } from '../../shell/Page.js';
import { Button, Note, Prose, Row, Stack } from '../../ui/controls.js';
import { COMPACT } from '../../ui/media.js';
import { Game } from './examples/Game.js';
import gameSource from './examples/Game.tsx?source';
import { Placing } from './examples/Placing.js';
import placingSource from './examples/Placing.tsx?source';
import { Themed } from './examples/Themed.js';
import themedSource from './examples/Themed.tsx?source';

const EXAMPLES = [
  {
    title: 'A whole game',
    note: 'Two players, two boards, and autoplay for the computer.',
    Live: Game,
    source: gameSource,
  },
  {
    title: 'Your colours and words',
    note: 'CSS variables theme the board, and labels translate it.',
    Live: Themed,
    source: themedSource,
  },
  {
    title: 'Placing a fleet',
    note: 'FleetEditor moves the ships of a Gameboard, by mouse, touch or keyboard.',
    Live: Placing,
    source: placingSource,
  },
];

const Example = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  gap: 16px 32px;
  padding-top: 20px;
  border-top: 1px solid var(--rule);

  @media ${COMPACT} {
    grid-template-columns: minmax(0, 1fr);
  }
`;

const Source = styled.pre`
  overflow-x: auto;
  white-space: pre-wrap;
  padding: 12px 14px;
  border: 1px solid var(--rule);
  background: var(--card);
  font:
    12.5px/1.5 ui-monospace,
    monospace;
`;

const INSTALL = `npm pack     # in a clone of Battleships
npm install ./battleships-1.0.0.tgz react react-dom styled-components     # in your app`;

/** Live examples of `Board`, each beside its source. */
export default function EmbedScreen(): ReactElement {
  const [restarts, setRestarts] = useState<Record<string, number>>({});
  return (
    <Page title="Embed" headed>
      <Stack $gap={20}>
        <Prose>
          <h1>Put a board in your app</h1>
          <p>
            The board and the game classes behind this site are a package for React 18 and 19, with a custom
            element for any other page. It needs no provider and no stylesheet. Install it from a tarball or
            from the repository’s git URL; the reference is in its docs folder.
          </p>
        </Prose>
        <Source role="group" aria-label="Install commands" tabIndex={0}>
          {INSTALL}
        </Source>
        {EXAMPLES.map(({ title, note, Live, source }) => (
          <Example key={title} aria-label={title}>
            <Stack $gap={6}>
              <h2>{title}</h2>
              <Note>{note}</Note>
              <Live key={restarts[title]} />
              <Row>
                <Button
                  aria-label={`Restart: ${title}`}
                  onClick={() => setRestarts({ ...restarts, [title]: (restarts[title] ?? 0) + 1 })}
                >
                  Restart
                </Button>
                <Copy
                  label="Copy the code"
                  title={title}
                  note="Paste it into a file of your app"
                  text={() => source}
                />
              </Row>
            </Stack>
            <Source role="group" aria-label={`Source: ${title}`} tabIndex={0}>
              {source}
            </Source>
          </Example>
        ))}
      </Stack>
    </Page>
  );
}
