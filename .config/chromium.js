import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser named by CHROMIUM or found on PATH. With neither, Playwright uses its own download. */
export const executablePath =
  process.env.CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** A second --disable-features replaces the first, so those that Playwright turns off in Chromium are named again. */
const OFF_IN_PLAYWRIGHT =
  `AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
  NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView
  TcpPortRandomizationWin ThirdPartyStoragePartitioning`.split(/\s+/);

/** Even with no window, Chromium loads its address bar's pop-ups for each context, which costs more than the site does. */
const POP_UPS = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'];

/** How the browser tests start it, with any further switches. */
export const launchOptions = (...args) => ({
  executablePath,
  args: [`--disable-features=${[...OFF_IN_PLAYWRIGHT, ...POP_UPS]}`, ...args],
});
