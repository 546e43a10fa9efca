import type { ReactElement } from 'react';
import { Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { BattleScreen } from './battle/BattleScreen.js';
import { Theme } from './shell/Theme.js';

/** The site. Routes live in the fragment, so it works from any folder of any static host. */
export function App(): ReactElement {
  return (
    <Router hook={useHashLocation}>
      <Theme />
      <Switch>
        <Route path="/" component={BattleScreen} />
      </Switch>
    </Router>
  );
}
