import { widgetScript } from './bundle.js';
import { licencesOf } from './licences.js';
import { messagesIn, readCatalogue, translatedTags } from './messages.js';

/** A script that hands some of a language's messages to its own element: see element/catalogueBeside.ts. */
function catalogueScript(tag, keys) {
  const messages = Object.entries(readCatalogue(tag)).filter(([key]) => keys.has(key));
  // The byte order mark has it read as UTF-8, whatever the page's own encoding.
  return `\uFEFFdocument.currentScript.catalogue=${JSON.stringify(Object.fromEntries(messages))}`;
}

/** A webpack plugin that adds the widgets' scripts and catalogues to the site. They share nothing with its chunks. */
export function embedPlugin({ hooks, webpack: { Compilation, sources } }) {
  hooks.thisCompilation.tap('embed', (compilation) => {
    const emit = (name, text, inputs) =>
      compilation.emitAsset(`embed/${name}`, new sources.RawSource(text), { minimized: true, inputs });
    compilation.hooks.processAssets.tapPromise(
      { name: 'embed', stage: Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL },
      async () => {
        const keys = new Set();
        for (const name of ['game', 'puzzle']) {
          const { code, inputs, paths } = await widgetScript(name);
          emit(`${name}.js`, code, inputs);
          emit(`${name}.js.LICENSES.txt`, licencesOf(inputs));
          for (const { key } of paths.flatMap(messagesIn)) keys.add(key);
        }
        for (const tag of translatedTags()) emit(`languages/${tag}.js`, catalogueScript(tag, keys));
      },
    );
  });
}
