import { build, buildSync } from 'esbuild';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** The licence of each package in a bundle. */
function licencesOf({ inputs }) {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const texts = [...folders].sort().map((folder) => {
    const { name, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = `${folder}/${readdirSync(folder).find((each) => /^licen[cs]e/i.test(each))}`;
    return `# ${name}\n\n${existsSync(file) ? readFileSync(file, 'utf8') : `${license}, by ${author?.name ?? author}\n`}`;
  });
  return texts.join('\n');
}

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
  writeFileSync(`${outfile}.LICENSES.txt`, licencesOf(metafile));
}

/** The two database drivers stay outside. */
function bundleForNode(entry, outfile) {
  bundle(entry, outfile, {
    platform: 'node',
    external: ['libsql', 'pg', 'bufferutil', 'utf-8-validate'],
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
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

/** A widget's classic script, its licences and its source files. The script is one function, so that it can start a worker from its own text. */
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
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const paths = inputs.flatMap(([path, { bytesInOutput }]) =>
    bytesInOutput && path.startsWith('src/') ? path : [],
  );
  return { code: outputFiles[0].text, licences: licencesOf(metafile), paths };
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
