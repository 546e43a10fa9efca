import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { Button, Note, Row, Stack } from '../../ui/controls.js';
import { Prose } from '../controls/controls.js';
import { COMPACT } from '../controls/media.js';
import { Copy } from '../games/links/Copy.js';
import { Page } from '../shell/Page.js';
import { Builder } from './Builder.js';
import { Game } from './examples/Game.js';
import gameSource from './examples/Game.tsx?source';
import { Garden } from './examples/Garden.js';
import gardenSource from './examples/Garden.tsx?source';
import { Placing } from './examples/Placing.js';
import placingSource from './examples/Placing.tsx?source';
import { Themed } from './examples/Themed.js';
import themedSource from './examples/Themed.tsx?source';
import { Source } from './Source.js';

const examples = () => [
  {
    title: t('A whole game'),
    note: t('Two players, two boards, and autoplay for the computer.'),
    Live: Game,
    source: gameSource,
  },
  {
    title: t('Your colours and words'),
    note: t('CSS variables theme the board, and labels translate it.'),
    Live: Themed,
    source: themedSource,
  },
  {
    title: t('Placing a fleet'),
    note: t('FleetEditor moves the ships of a Gameboard, by mouse, touch or keyboard.'),
    Live: Placing,
    source: placingSource,
  },
  {
    title: t('Your own look'),
    note: t('A skin replaces every drawing. This is the same board and the same editor.'),
    Live: Garden,
    source: gardenSource,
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

const INSTALL = `npm pack     # in a clone of Battleships
npm install ./battleships-1.0.0.tgz react react-dom styled-components     # in your app`;

const WIDGETS = `import { BattleshipsGame, BattleshipsPuzzle } from 'battleships/widgets';

<BattleshipsGame opponent="admiral" />
<BattleshipsPuzzle size={8} grade="easy" />`;

/** A builder of snippets, and then live examples of `Board`, each beside its source. */
export default function EmbedScreen(): ReactElement {
  const [restarts, setRestarts] = useState<Record<string, number>>({});
  return (
    <Page title={t('Embed // verb: put in a web page')} headed>
      <Stack $gap={20}>
        <h1>{t('Put a game, a puzzle or a board in your page')}</h1>
        <Builder />
        <Prose>
          <h2>{t('In your own app')}</h2>
          <p>
            {t(
              'Both widgets, the board and the game classes behind this site are a package for React 18 and 19. It needs no provider and no stylesheet. Install it from a tarball or from the repository’s git URL; the reference is in its docs folder.',
            )}
          </p>
        </Prose>
        <Source label={t('Install commands')}>{INSTALL}</Source>
        <Source label={t('The widgets in React')}>{WIDGETS}</Source>
        {examples().map(({ title, note, Live, source }) => (
          <Example key={title} aria-label={title}>
            <Stack $gap={6}>
              <h3>{title}</h3>
              <Note>{note}</Note>
              {/* It runs as its source is written. */}
              <div lang="en" dir="ltr" translate="no">
                <Live key={restarts[title]} />
              </div>
              <Row>
                <Button
                  aria-label={t('Restart: {title}', { title })}
                  onClick={() => setRestarts({ ...restarts, [title]: (restarts[title] ?? 0) + 1 })}
                >
                  {t('Restart')}
                </Button>
                <Copy
                  label={t('Copy the code')}
                  title={title}
                  note={t('Paste it into a file of your app')}
                  text={() => source}
                />
              </Row>
            </Stack>
            <Source label={t('Source: {title} // source code', { title })}>{source}</Source>
          </Example>
        ))}
      </Stack>
    </Page>
  );
}
