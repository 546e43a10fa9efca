import { build, buildSync } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { licencesOf } from './licences.js';

/** Bundles an ES module with the packages that it uses, so that installing ours installs none of them. */
export function bundle(entry, outfile, options) {
  const { metafile } = buildSync({
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: 'esm',
    metafile: true,
    ...options,
  });
  writeFileSync(`${outfile}.LICENSES.txt`, licencesOf(Object.keys(metafile.inputs)));
}

/** CommonJS packages that are bundled into an ES module still call `require`. */
const WITH_REQUIRE = {
  js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
};

/** The two database drivers stay outside. */
function bundleForNode(entry, outfile) {
  bundle(entry, outfile, {
    platform: 'node',
    external: ['libsql', 'pg', 'bufferutil', 'utf-8-validate'],
    banner: WITH_REQUIRE,
  });
}

/** Bundles the programs of the server's threads into a folder, under the names by which a server there looks for them. */
export function bundleThreads(folder) {
  bundleForNode('src/server/database/sqlite/thread.ts', `${folder}/sqlite-thread.mjs`);
  bundleForNode('src/server/layouts/thread.ts', `${folder}/layout-thread.mjs`);
  bundleForNode('src/server/computers/thread.ts', `${folder}/computer-thread.mjs`);
}

/** Bundles a part of the server, with its threads beside it. */
export function bundleServer(entry, outfile) {
  bundleForNode(entry, outfile);
  bundleThreads(dirname(outfile));
}

/** Bundles the live client for Node and for browsers. The classes stay outside, so that a program has one copy of them. */
export function bundleLive(folder, format) {
  const external = ['../domain/*', 'bufferutil', 'utf-8-validate'];
  const banner = format === 'esm' ? WITH_REQUIRE : {};
  bundle('src/live/index.ts', `${folder}/index.js`, { format, external, platform: 'node', banner });
  bundle('src/live/index.ts', `${folder}/browser.js`, { format, external });
}

/** Preact stands in for React, at a third of the size. */
const ON_PREACT = {
  minify: true,
  // Safari reads static blocks in classes only from 16.4.
  supported: { 'class-static-blocks': false },
  alias: { react: 'preact/compat', 'react-dom': 'preact/compat' },
  // With an attribute of its own, it leaves the styles of a page's own styled-components alone.
  define: {
    'process.env.NODE_ENV': '"production"',
    process: JSON.stringify({ env: { NODE_ENV: 'production', SC_ATTR: 'data-battleships' } }),
  },
};

/** A widget's classic script, the files that went into it, and those of ours that are left in it. The script is one function, so that it can start a worker from its own text. */
export async function widgetScript(name) {
  const { outputFiles, metafile } = await build({
    ...ON_PREACT,
    entryPoints: [`src/element/${name}Script.ts`],
    bundle: true,
    format: 'iife',
    banner: { js: '(function wholeScript(){' },
    footer: { js: '})();' },
    metafile: true,
    write: false,
  });
  const kept = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const paths = kept.flatMap(([path, { bytesInOutput }]) =>
    bytesInOutput && path.startsWith('src/') ? path : [],
  );
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs), paths };
}

/** Bundles the custom element. */
export function bundleElement(outfile, format, entry = 'src/element/index.ts') {
  bundle(entry, outfile, { ...ON_PREACT, format });
}

/** The script and the styles that a contest's report has written into it, fonts and all. */
export function bundleReport(folder) {
  bundleElement(`${folder}/reportPage.js`, 'iife', 'src/element/reportPage.ts');
  bundle('src/element/report.css', `${folder}/report.css`, { minify: true, loader: { '.woff2': 'dataurl' } });
}
