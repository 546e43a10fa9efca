import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

/** Which folders of src/ each folder may import. */
const MAY_IMPORT = {
  domain: [],
  ai: ['domain'],
  puzzle: ['domain'],
  simulator: ['domain'],
  react: ['domain'],
  app: ['domain', 'ai', 'puzzle', 'simulator', 'react'],
  cli: ['domain', 'ai', 'puzzle', 'simulator'],
};
const TESTS = ['**/*.test.{ts,tsx}', '**/testing.{ts,tsx}'];
const DOM_GLOBALS = ['window', 'document', 'navigator', 'location', 'localStorage', 'sessionStorage'];
const NODE_GLOBALS = ['process', 'Buffer', 'require', '__dirname'];

function boundaries([folder, allowed]) {
  const drawsPages = folder === 'react' || folder === 'app';
  const forbidden = Object.keys(MAY_IMPORT).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `${folder}/ may import only: ${allowed.join(', ') || 'itself'}.`,
    },
    folder === 'app'
      ? {
          regex: '/react/(Board|hooks)\\.js$|/domain/(Ship|Gameboard|Player)\\.js$',
          message: 'The site uses the entry points, as any other app does.',
        }
      : { regex: '^battleships($|/)', message: 'Inside the package, import by relative path.' },
    folder !== 'cli' && { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'Only cli/ uses Node.' },
    !drawsPages && { regex: '^(react|styled-components)', message: 'Only react/ and app/ use React.' },
  ].filter(Boolean);
  return {
    files: [`src/${folder}/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': [
        'error',
        ...(drawsPages ? [] : DOM_GLOBALS),
        ...(folder === 'cli' ? [] : NODE_GLOBALS),
      ],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  };
}

export default [
  { ignores: ['dist/', 'site/', 'coverage/', 'test-results/', '.stryker-tmp/'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { eqeqeq: 'error' } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['src/{react,app}/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  { files: ['src/**/*.tsx'], ...jsxA11y.flatConfigs.recommended },
  ...Object.entries(MAY_IMPORT).map(boundaries),
];
