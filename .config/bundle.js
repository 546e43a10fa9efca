import { buildSync } from 'esbuild';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';

/** Writes the licence of each package in a bundle beside it. */
function writeLicences({ inputs }, outfile) {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const texts = [...folders].sort().map((folder) => {
    const { name, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = `${folder}/${readdirSync(folder).find((each) => /^licen[cs]e/i.test(each))}`;
    return `# ${name}\n\n${existsSync(file) ? readFileSync(file, 'utf8') : `${license}, by ${author?.name ?? author}\n`}`;
  });
  writeFileSync(`${outfile}.LICENSES.txt`, texts.join('\n'));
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
  writeLicences(metafile, outfile);
}

/** The same for the server. Its two database drivers stay outside. */
export function bundleServer(entry, outfile) {
  bundle(entry, outfile, {
    platform: 'node',
    external: ['libsql', 'pg', 'bufferutil', 'utf-8-validate'],
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  });
}

/** The same for the custom element. Preact stands in for React, at a third of the size. */
export function bundleElement(outfile, format, entry = 'src/element/index.ts') {
  bundle(entry, outfile, {
    format,
    minify: true,
    alias: { react: 'preact/compat', 'react-dom': 'preact/compat' },
    // With an attribute of its own, it leaves the styles of a page's own styled-components alone.
    define: {
      'process.env.NODE_ENV': '"production"',
      process: JSON.stringify({ env: { NODE_ENV: 'production', SC_ATTR: 'data-battleships' } }),
    },
  });
}

/** The script and the styles that a contest's report has written into it, fonts and all. */
export function bundleReport(folder) {
  bundleElement(`${folder}/reportPage.js`, 'iife', 'src/element/reportPage.ts');
  bundle('src/element/report.css', `${folder}/report.css`, { minify: true, loader: { '.woff2': 'dataurl' } });
}
