import { widgetScript } from './bundle.js';

/** A webpack plugin that adds embed/game.js and embed/puzzle.js to the site. They share nothing with its chunks. */
export function embedPlugin({ hooks, webpack: { Compilation, sources } }) {
  hooks.thisCompilation.tap('embed', (compilation) => {
    compilation.hooks.processAssets.tap(
      { name: 'embed', stage: Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL },
      () => {
        for (const name of ['game', 'puzzle']) {
          const { code, licences } = widgetScript(name);
          compilation.emitAsset(`embed/${name}.js`, new sources.RawSource(code), { minimized: true });
          compilation.emitAsset(`embed/${name}.js.LICENSES.txt`, new sources.RawSource(licences));
        }
      },
    );
  });
}
