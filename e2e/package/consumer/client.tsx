import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { SCENES } from './scenes.js';

const container = document.getElementById('root')!;
const Scene = SCENES[container.dataset.scene!]!;
const app = (
  <StrictMode>
    <Scene />
  </StrictMode>
);
if (container.hasChildNodes()) hydrateRoot(container, app);
else createRoot(container).render(app);
