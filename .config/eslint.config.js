import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const FOLDERS = readdirSync('src').filter((name) => !name.includes('.'));
const TESTS = ['**/*.test.{ts,tsx}', '**/testing.{ts,tsx}'];
const DOM_GLOBALS = ['window', 'document', 'navigator', 'location', 'localStorage', 'sessionStorage'];
const NODE_GLOBALS = ['process', 'Buffer', 'require', '__dirname'];

/** Keeps React, the DOM and Node in their folders. Imports between our own folders are in dependencies.js. */
function boundaries(folder) {
  const drawsPages = ['react', 'languages', 'ui', 'widgets', 'element', 'app'].includes(folder);
  const usesNode = ['cli', 'server', 'contest'].includes(folder);
  const patterns = [
    folder !== 'app' && {
      regex: '^battleships($|/)',
      message: 'Inside the package, import by relative path.',
    },
    !usesNode && {
      regex: `^(node:.*|${builtinModules.join('|')})$`,
      message: 'Only cli/, server/ and contest/ use Node.',
    },
    !drawsPages && {
      regex: '^(react|styled-components)',
      message: 'Only react/, languages/, ui/, widgets/, element/ and app/ use React.',
    },
  ].filter(Boolean);
  return {
    files: [`src/${folder}/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': [
        'error',
        ...(drawsPages ? [] : DOM_GLOBALS),
        ...(usesNode ? [] : NODE_GLOBALS),
      ],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  };
}

export default [
  { ignores: ['dist/', 'site/', 'coverage/', 'test-results/', '.stryker-tmp/'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['src/{react,ui,widgets,app}/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  { files: ['src/**/*.tsx'], ...jsxA11y.flatConfigs.recommended },
  ...FOLDERS.map(boundaries),
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/*/index.ts', 'src/app/worker/tasks.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExportAllDeclaration, ExportNamedDeclaration[source]',
          message: 'Only an entry point re-exports.',
        },
      ],
    },
  },
];
