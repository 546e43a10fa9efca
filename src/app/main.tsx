import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.js';
import { hasFormerKeys } from './logbook/files/formerKeys.js';
import { recallServerTime } from './server/serverTime.js';
import { guardDoubleTaps } from './shell/doubleTaps.js';
import { addFonts } from './shell/fonts.js';
import { keepFocus } from './shell/keepFocus.js';
import { changeLanguage, wantedLanguage } from './shell/language.js';
import { surviveTranslation } from './shell/browserTranslation.js';
import { answerWorker } from './shell/serviceWorker/answerWorker.js';
import { watchForUpdates } from './shell/serviceWorker/updates.js';
import { browserState } from './storage/browserState.js';
import { browserStorage, privateStorage, subscribeToStorage } from './storage/SafeStorage.js';

const root = document.getElementById('root')!;
const isNewcomer = [browserStorage, privateStorage].every((storage) => storage.keys('').length === 0);

/**
 * Loads the queue's code if the player has a place in it, so that the place is held after a reload and in every
 * tab.
 */
function holdQueuePlace(): void {
  if (browserState.queue.get()) import('./online/lobby/queue.js').catch(() => {});
}

// Our server marks its page. Otherwise the notice of the copy would come late, and move what is under a finger.
if ('hasServer' in document.documentElement.dataset && !browserState.hasServer.get())
  browserState.hasServer.set('yes');
recallServerTime();
addFonts();
guardDoubleTaps();
keepFocus(root);
surviveTranslation(root);
// The game works without these, should they fail to load.
addEventListener('load', () => {
  import('./shell/sounds.js').then(
    ({ prepareSounds }) => prepareSounds(),
    () => {},
  );
  import('./logbook/copy/startSyncingWhenNeeded.js')
    .then(({ startSyncingWhenNeeded }) => startSyncingWhenNeeded(isNewcomer))
    .catch(() => {});
  holdQueuePlace();
  subscribeToStorage(holdQueuePlace);
  // An entrant who reloads or opens a new tab, on whatever screen, is still taken to their next game.
  if (browserState.tournament.get())
    import('./tournament/tournaments.js').then(
      ({ resumeAwaitingGame }) => resumeAwaitingGame(),
      () => {},
    );
});

async function render(): Promise<void> {
  // Waiting for the catalogue spares a flash of English. Should it fail to load, English it is.
  if (wantedLanguage() !== 'en') await changeLanguage(wantedLanguage());
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

// Should the migrations fail to load, the former keys stay for the next visit.
if (hasFormerKeys())
  void import('./logbook/files/migrations.js').then(({ migrateStorage }) => migrateStorage()).finally(render);
else void render();

// eslint-disable-next-line no-restricted-globals -- webpack replaces it
if (process.env.NODE_ENV === 'production') {
  // Any request to the server renews the cookie.
  answerWorker(
    () =>
      void import('./logbook/copy/syncing.js').then(
        ({ syncNow }) => syncNow(),
        () => {},
      ),
  );
  // Where this is refused, as over plain HTTP, the site works as long as it is online.
  addEventListener('load', () => watchForUpdates().catch(() => {}));
}
