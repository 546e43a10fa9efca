// Which code may import which. `npm run lint` checks it with dependency-cruiser.

/** The folders of src/ that each may import, besides domain/. */
const MAY_IMPORT = {
  domain: [],
  languages: [],
  text: ['languages'],
  ai: ['languages'],
  puzzle: ['languages', 'text'],
  simulator: ['text'],
  react: ['languages'],
  ui: ['puzzle', 'react', 'languages'],
  widgets: ['ai', 'puzzle', 'react', 'languages', 'text', 'ui'],
  element: ['react', 'languages', 'ui', 'widgets'],
  live: ['languages', 'text'],
  contest: ['ai', 'live', 'text'],
  server: ['ai', 'live', 'languages'],
  app: ['ai', 'puzzle', 'simulator', 'react', 'languages', 'text', 'ui', 'widgets', 'live'],
  cli: ['ai', 'puzzle', 'simulator', 'languages', 'text', 'live', 'server', 'contest'],
};

/** The folders of src/app/ that every subject may import. They import no subject. */
const SHARED = ['shell', 'storage', 'games', 'server', 'worker', 'controls', 'support'];

/** The subjects of src/app/, and the others that each may import. An arrow points only down this list. */
const SUBJECTS = {
  logbook: ['tournament', 'online', 'puzzles', 'adviser', 'voyage'],
  voyage: ['computer', 'puzzles'],
  tournament: ['online'],
  review: ['challenge', 'daily'],
  computer: ['daily'],
  daily: ['puzzles'],
  puzzles: ['embed'],
  online: [],
  challenge: [],
  pass: [],
  adviser: [],
  embed: [],
  help: [],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const anyOf = (folders) => `(${folders.join('|')})`;

const order = Object.keys(SUBJECTS);
for (const [subject, arrows] of Object.entries(SUBJECTS))
  if (arrows.some((other) => order.indexOf(other) <= order.indexOf(subject)))
    throw new Error(`An arrow from ${subject} points up the list, which could make a cycle.`);

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('unresolved', {}, { couldNotResolve: true, pathNot: '\\?source$' }),
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `${folder}-imports`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/${anyOf([folder, 'domain', ...allowed])}/` },
      ),
    ),
    forbid(
      'import-a-file-by-its-own-path',
      { path: '^src/', pathNot: '^src/(app|cli|element)/' },
      { path: '^src/\\w+/index\\.ts$' },
    ),
    forbid(
      'the-server-is-one-bundle',
      { path: '^src/cli/' },
      { path: '^src/server/', pathNot: 'index\\.ts$' },
    ),
    forbid(
      'shared-imports-no-subject',
      { path: '^src/app/.*/', pathNot: `^src/app/${anyOf(order)}/` },
      { path: '^src/app/', pathNot: `^src/app/${anyOf(SHARED)}/` },
    ),
    ...Object.entries(SUBJECTS).map(([subject, arrows]) =>
      forbid(
        `${subject}-arrows`,
        { path: `^src/app/${subject}/` },
        { path: '^src/app/', pathNot: `^src/app/${anyOf([subject, ...arrows, ...SHARED])}/` },
      ),
    ),
    forbid(
      'controls-know-no-game',
      { path: '^src/app/controls/' },
      { path: '^src/', pathNot: '^src/(app/controls|react|languages|text|ui|domain/support)/' },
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
