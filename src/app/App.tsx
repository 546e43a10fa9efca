import { Suspense, lazy, type ReactElement } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { BattleScreen } from './battle/BattleScreen.js';
import { CrashBarrier, DeadEnd } from './shell/DeadEnd.js';
import { Page } from './shell/Page.js';
import { Theme } from './shell/Theme.js';

// Only the battle is part of the first load.
const EmbedScreen = lazy(() => import('./embed/EmbedScreen.js'));
const PuzzleScreen = lazy(() => import('./puzzles/PuzzleScreen.js'));
const BookletScreen = lazy(() => import('./puzzles/BookletScreen.js'));

function Screens(): ReactElement {
  const [path] = useLocation();
  return (
    <CrashBarrier key={path}>
      <Suspense fallback={<Page title="Loading" />}>
        <Switch>
          <Route path="/" component={BattleScreen} />
          <Route path="/puzzles/:code?" component={PuzzleScreen} />
          <Route path="/booklet" component={BookletScreen} />
          <Route path="/embed" component={EmbedScreen} />
          <Route>
            <DeadEnd title="Uncharted waters">There is no screen at this address.</DeadEnd>
          </Route>
        </Switch>
      </Suspense>
    </CrashBarrier>
  );
}

/** The site. Routes live in the fragment, so it works from any folder of any static host. */
export function App(): ReactElement {
  return (
    <Router hook={useHashLocation}>
      <Theme />
      <Screens />
    </Router>
  );
}
