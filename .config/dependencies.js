// Which code may import which. `npm run lint` checks it with dependency-cruiser.

/** The folders of src/ that each may import. */
const MAY_IMPORT = {
  domain: [],
  ai: ['domain'],
  puzzle: ['domain'],
  simulator: ['domain'],
  react: ['domain'],
  languages: ['domain'],
  widgets: ['domain', 'ai', 'puzzle', 'react', 'languages'],
  element: ['domain', 'react', 'languages', 'widgets'],
  live: ['domain'],
  contest: ['domain', 'ai'],
  server: ['domain', 'ai', 'live'],
  app: ['domain', 'ai', 'puzzle', 'simulator', 'react', 'languages', 'widgets', 'live'],
  cli: ['domain', 'ai', 'puzzle', 'simulator', 'server', 'contest'],
};

/** The layers of src/app/. Each may import those after it. */
const LAYERS = ['screens', 'features', 'shell', 'play', 'services', 'ui', 'model'];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('unresolved', {}, { couldNotResolve: true, pathNot: '\\?source$' }),
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `${folder}-imports`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
      ),
    ),
    forbid(
      'through-index-or-internal',
      { path: '^src/([^/]+)/' },
      { path: '^src/', pathNot: '^src/($1/|[^/]+/(index|internal)\\.ts$)' },
    ),
    ...LAYERS.map((layer, i) =>
      forbid(
        `${layer}-imports-down`,
        { path: `^src/app/${layer}/` },
        { path: '^src/app/', pathNot: `^src/app/(${LAYERS.slice(i).join('|')})/` },
      ),
    ),
    forbid(
      'no-screen-imports-another',
      { path: '^src/app/screens/([^/]+)/' },
      { path: '^src/app/screens/', pathNot: '^src/app/screens/$1/' },
    ),
    forbid(
      'ui-knows-no-game',
      { path: '^src/app/ui/' },
      { path: '^src/', pathNot: '^src/(app/ui|react|languages|widgets)/' },
    ),
  ],
  options: {
    exclude: '\\.test\\.|/testing\\.',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'types', 'default'],
    },
  },
};
