import { Suspense, lazy, type ReactElement } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { BattleScreen } from './battle/BattleScreen.js';
import { CrashBarrier, DeadEnd } from './shell/DeadEnd.js';
import { Page } from './shell/Page.js';
import { Theme } from './shell/Theme.js';

// Only the battle is part of the first load.
const DailyScreen = lazy(() => import('./daily/DailyScreen.js'));
const ChallengeScreen = lazy(() => import('./challenge/ChallengeScreen.js'));
const PracticeScreen = lazy(() => import('./hunt/PracticeScreen.js'));
const ResumeScreen = lazy(() => import('./hunt/ResumeScreen.js'));
const ReviewScreen = lazy(() => import('./review/ReviewScreen.js'));
const LogbookScreen = lazy(() => import('./logbook/LogbookScreen.js'));
const HelpScreen = lazy(() => import('./help/HelpScreen.js'));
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
          <Route path={/^\/(challenge|practice|puzzles)\/$/}>
            <DeadEnd title="This link will not open">
              This link is cut short. Ask for it again, and copy all of it.
            </DeadEnd>
          </Route>
          <Route path="/daily/:date?" component={DailyScreen} />
          <Route path="/challenge/:code?" component={ChallengeScreen} />
          <Route path="/practice/:code" component={PracticeScreen} />
          <Route path="/hunt/:id" component={ResumeScreen} />
          <Route path="/review/:id" component={ReviewScreen} />
          <Route path="/replay/:code?" component={ReviewScreen} />
          <Route path="/logbook" component={LogbookScreen} />
          <Route path="/puzzles/:code?" component={PuzzleScreen} />
          <Route path="/booklet" component={BookletScreen} />
          <Route path="/help" component={HelpScreen} />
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
