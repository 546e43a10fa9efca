import { exec, execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';

export const shell = (command, cwd = '.') => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
export const tarball = () => join(process.env.CONSUMERS, 'battleships.tgz');
export const consumer = (name) => join(process.env.CONSUMERS, name);

/** The samples of one language in the recipes, or on another page. */
export const recipes = (language, page = 'docs/recipes.md') =>
  [...readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(
    (match) => match[1],
  );

/** The oldest peers that are promised, and those that the site uses. */
const PEERS = {
  bare: '',
  18: 'react@18 react-dom@18 styled-components@6.1 @types/react@18 @types/react-dom@18',
  19: ['react', 'react-dom', 'styled-components', '@types/react', '@types/react-dom']
    .map((name) => `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version}`)
    .join(' '),
};

async function installIn([name, peers]) {
  const folder = consumer(name);
  cpSync('e2e/package/consumer', folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  writeFileSync(join(folder, 'readme.tsx'), /```tsx\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'))[1]);
  writeFileSync(join(folder, 'recipe.tsx'), recipes('tsx')[0]);
  writeFileSync(join(folder, 'online.tsx'), recipes('tsx', 'docs/client.md')[0]);
  await promisify(exec)(`npm install --prefer-offline --no-audit ${tarball()} ${peers}`, { cwd: folder });
  // A development build, because only that reports hydration mismatches and doubles effects.
  if (peers)
    buildSync({
      absWorkingDir: folder,
      entryPoints: ['client.tsx'],
      outdir: '.',
      bundle: true,
      jsx: 'automatic',
    });
}

/** Packs the package and installs it outside the checkout, with no React and with each version. */
export default async function install() {
  process.env.CONSUMERS = mkdtempSync(join(tmpdir(), 'battleships-'));
  const packed = shell(`npm pack --silent --pack-destination ${process.env.CONSUMERS}`).trim();
  cpSync(consumer(packed), tarball());
  await Promise.all(Object.entries(PEERS).map(installIn));
  return () => rmSync(process.env.CONSUMERS, { recursive: true });
}
