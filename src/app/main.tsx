import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.js';
import { addFonts } from './shell/fonts.js';
import { prepareSounds } from './ui/sounds.js';

addFonts();
addEventListener('load', () => setTimeout(prepareSounds));

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// eslint-disable-next-line no-restricted-globals -- webpack replaces it
if (process.env.NODE_ENV === 'production') {
  // Where this is refused, as over plain HTTP, the site works as long as it is online.
  addEventListener('load', () => navigator.serviceWorker?.register('service-worker.js').catch(() => {}));
}
