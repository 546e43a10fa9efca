// The notices that must go with whatever packages the build has bundled.
import { readFileSync, readdirSync } from 'node:fs';

const manifestIn = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

/** The folder of the package that a file belongs to, unless it is ours. */
const packageOf = (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path.replaceAll('\\', '/'))?.[0];

/** The Mozilla Public License asks whoever passes a program on to say where its source is. */
function sourceOf({ name, version, repository }) {
  const address = (repository.url ?? repository).replace(/^git\+|\.git$/g, '');
  return `It is bundled unchanged. Its source is at ${address}, and in the npm package ${name}@${version}.`;
}

function noticeOf(folder) {
  const manifest = manifestIn(folder);
  const { name, version, license, author } = manifest;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
  return [
    `# ${name} ${version}${license ? ` (${license})` : ''}`,
    ...(/MPL/.test(license) ? [sourceOf(manifest)] : []),
    ...(texts.length > 0 ? texts : [`${license}, by ${author?.name ?? author}`]),
  ].join('\n\n');
}

/** The notice of each package that any of these files belongs to. */
export function licencesOf(paths) {
  const folders = new Set(paths.flatMap((path) => packageOf(path) ?? []));
  return [...new Set([...folders].map(noticeOf))]
    .sort()
    .map((notice) => `${notice}\n`)
    .join('\n');
}

/** Workbox bundles the service worker by itself, and each of its packages leaves its name there. */
function workboxIn(script) {
  return [...script.matchAll(/workbox:([a-z-]+):\d/g)]
    .map(([, name]) => `workbox-${name}`)
    .flatMap((name) => [name, ...Object.keys(manifestIn(`node_modules/${name}`).dependencies ?? {})])
    .map((name) => `node_modules/${name}`);
}

/** A webpack plugin that writes licences.txt for the whole site. An asset that was bundled elsewhere lists its `inputs`. */
export function licencesPlugin({ hooks, webpack: { Compilation, sources } }) {
  hooks.thisCompilation.tap('licences', (compilation) => {
    // Webpack's own code loads the chunks.
    const paths = ['node_modules/webpack'];
    compilation.hooks.finishModules.tap('licences', (modules) => {
      for (const { resource } of modules) if (resource) paths.push(resource);
    });
    compilation.hooks.processAssets.tap(
      { name: 'licences', stage: Compilation.PROCESS_ASSETS_STAGE_REPORT },
      () => {
        paths.push(...compilation.getAssets().flatMap(({ info }) => info.inputs ?? []));
        paths.push(...workboxIn(String(compilation.getAsset('service-worker.js')?.source.source() ?? '')));
        const parts = [
          'The licences of Battleships, and of the libraries and fonts in this site.\n',
          `# Battleships\n\n${readFileSync('LICENSE', 'utf8')}`,
          licencesOf(paths),
        ];
        // The byte order mark has it read as UTF-8, whatever the host says.
        compilation.emitAsset('licences.txt', new sources.RawSource(`\uFEFF${parts.join('\n')}`));
      },
    );
  });
}
