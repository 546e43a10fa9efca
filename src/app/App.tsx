import { lazy, Suspense, useCallback, type ReactElement } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import type { Value } from '../domain/support/phrase.js';
import { t, useLanguage } from '../languages/current.js';
import { Wording } from '../react/Wording.js';
import { BattleScreen } from './computer/BattleScreen.js';
import { DialogNotices } from './controls/Dialog.js';
import { lazyExtra } from './controls/lazyExtra.js';
import { CrashBarrier } from './shell/CrashBarrier.js';
import { DeadEnd } from './shell/DeadEnd.js';
import { MoreSettings } from './shell/MoreSettings.js';
import { UrgentNotices } from './shell/NoticeList.js';
import { Page } from './shell/Page.js';
import { Theme } from './shell/Theme.js';

// Only the first screen is part of the first load.
const OneSidedScreen = lazy(() => import('./OneSidedScreen.js'));
const ChallengeScreen = lazy(() => import('./challenge/ChallengeScreen.js'));
const ReviewScreen = lazy(() => import('./review/ReviewScreen.js'));
const LogbookScreen = lazy(() => import('./logbook/LogbookScreen.js'));
const HelpScreen = lazy(() => import('./help/HelpScreen.js'));
const PrivacyScreen = lazy(() => import('./help/PrivacyScreen.js'));
const EmbedScreen = lazy(() => import('./embed/EmbedScreen.js'));
const PuzzleScreen = lazy(() => import('./puzzles/PuzzleScreen.js'));
const AvatarPicker = lazy(() => import('./games/characters/AvatarPicker.js'));
const PassScreen = lazy(() => import('./pass/PassScreen.js'));
const AdviserScreen = lazy(() => import('./adviser/AdviserScreen.js'));
const LiveScreen = lazy(() => import('./tournament/LiveScreenWithTournaments.js'));
const CodeScreen = lazy(() => import('./online/lobby/CodeScreen.js'));
const DailyPuzzleScreen = lazy(() => import('./daily/DailyPuzzleScreen.js'));
const LinkScreen = lazy(() => import('./logbook/copy/LinkScreen.js'));
const BookletScreen = lazy(() => import('./puzzles/booklet/BookletScreen.js'));
const TournamentScreen = lazy(() => import('./tournament/TournamentScreen.js'));
const VoyageScreen = lazy(() => import('./voyage/VoyageScreen.js'));
const WatchScreen = lazy(() => import('./online/watch/WatchScreen.js'));

const Invitation = lazyExtra(() => import('./voyage/Invitation.js'));

function FirstScreen({ params }: { params: { id?: string } }): ReactElement {
  return <BattleScreen id={params.id} invitation={<Invitation />} />;
}

function Screens(): ReactElement {
  const [path] = useLocation();
  // A booklet's options change its address, and must keep the focus as they do.
  const screen = path.startsWith('/booklet/') ? '/booklet' : path;
  return (
    <CrashBarrier key={screen}>
      <Suspense fallback={<Page title={t('Loading')} />}>
        <Switch>
          <Route path="/" component={FirstScreen} />
          <Route path="/battle/:id?" component={FirstScreen} />
          <Route path={/^\/(challenge|practice|puzzles)\/$/}>
            <DeadEnd title={t('This link will not open')}>
              {t('This link is cut short. Ask for it again, and copy all of it.')}
            </DeadEnd>
          </Route>
          <Route path="/voyage/:id?/:attempt?" component={VoyageScreen} />
          <Route path="/daily/puzzle/:date?" component={DailyPuzzleScreen} />
          <Route path="/daily/:date?" component={OneSidedScreen} />
          <Route path="/challenge" component={ChallengeScreen} />
          <Route path="/challenge/answer/:id" component={ChallengeScreen} />
          <Route path="/challenge/:challenge" component={OneSidedScreen} />
          <Route path="/practice/:practice" component={OneSidedScreen} />
          <Route path={/^\/(?:fleet|hunt)\/(?<id>[^/]+)$/} component={OneSidedScreen} />
          <Route path="/review/:id" component={ReviewScreen} />
          <Route path="/replay/:code?" component={ReviewScreen} />
          <Route path="/logbook" component={LogbookScreen} />
          <Route path="/link/:code?" component={LinkScreen} />
          <Route path="/puzzles/:code?" component={PuzzleScreen} />
          <Route path="/booklet/:name?" component={BookletScreen} />
          <Route path="/live/:code?" component={LiveScreen} />
          <Route path="/join" component={CodeScreen} />
          <Route path="/tournament/:id?/:screen?" component={TournamentScreen} />
          <Route path="/watch/:code" component={WatchScreen} />
          <Route path="/pass/:id?" component={PassScreen} />
          <Route path="/adviser" component={AdviserScreen} />
          <Route path="/help" component={HelpScreen} />
          <Route path="/privacy" component={PrivacyScreen} />
          <Route path="/embed" component={EmbedScreen} />
          <Route>
            <DeadEnd title={t('Uncharted waters')}>{t('There is no screen at this address.')}</DeadEnd>
          </Route>
        </Switch>
      </Suspense>
    </CrashBarrier>
  );
}

/** The site. Routes live in the fragment, so it works from any folder of any static host. */
export function App(): ReactElement {
  // A new language redraws every screen from here, and the boards through `Wording`. Nothing is remounted.
  const { language } = useLanguage();
  const say = useCallback((value: Value) => language.say(value), [language]);
  return (
    <Router hook={useHashLocation}>
      <Theme />
      <MoreSettings value={<AvatarPicker />}>
        <Wording value={say}>
          <DialogNotices value={<UrgentNotices />}>
            <Screens />
          </DialogNotices>
        </Wording>
      </MoreSettings>
    </Router>
  );
}
