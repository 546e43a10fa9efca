import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.js';
import { changeLanguage, wantedLanguage } from './services/language.js';
import { recallServerTime } from './services/server/serverTime.js';
import { hasFormerKeys } from './services/storage/formerKeys.js';
import { privateStorage } from './services/storage/SafeStorage.js';
import { answerWorker } from './services/updates/answerWorker.js';
import { watchForUpdates } from './services/updates/updates.js';
import { guardDoubleTaps } from './shell/doubleTaps.js';
import { addFonts } from './shell/fonts.js';
import { keepFocus } from './shell/keepFocus.js';
import { surviveTranslation } from './shell/translation.js';

const root = document.getElementById('root')!;

recallServerTime();
addFonts();
guardDoubleTaps();
keepFocus(root);
surviveTranslation(root);
// The game works without these, should they fail to load.
addEventListener('load', () => {
  import('./services/sounds.js').then(
    ({ prepareSounds }) => prepareSounds(),
    () => {},
  );
  import('./play/keepInStep.js').then(
    ({ keepInStep }) => keepInStep(),
    () => {},
  );
  // An entrant who reloads or opens a new tab, on whatever screen, is still taken to their next game.
  if (privateStorage.get('tournament'))
    import('./play/tournaments.js').then(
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
  void import('./services/storage/migrations.js')
    .then(({ migrateStorage }) => migrateStorage())
    .finally(render);
else void render();

// eslint-disable-next-line no-restricted-globals -- webpack replaces it
if (process.env.NODE_ENV === 'production') {
  // Any request to the server renews the cookie.
  answerWorker(
    () =>
      void import('./play/keepInStep.js').then(
        ({ syncNow }) => syncNow(),
        () => {},
      ),
  );
  // Where this is refused, as over plain HTTP, the site works as long as it is online.
  addEventListener('load', () => watchForUpdates().catch(() => {}));
}
