import { availableParallelism } from 'node:os';

// Jest sets this only when it is unset, and React's production build cannot be tested.
process.env.NODE_ENV = 'test';
// Reading certificates more than doubles the time that Node takes to start, and no test needs them.
delete process.env.NODE_EXTRA_CA_CERTS;

const shared = {
  roots: ['<rootDir>/src'],
  transform: {
    '(\\.tsx?|/(wouter|regexparam)/.*\\.js)$': [
      'ts-jest',
      { tsconfig: '<rootDir>/.config/jest/tsconfig.json' },
    ],
  },
  // These ship as ES modules only, and need the suite's own React.
  transformIgnorePatterns: ['/node_modules/(?!wouter|regexparam)'],
  moduleNameMapper: {
    '^battleships$': '<rootDir>/src/domain/index.ts',
    '^battleships/(\\w+)$': '<rootDir>/src/$1/index.ts',
    '/spawn\\.js$': '<rootDir>/.config/jest/spawn.cjs',
    '/builtFiles\\.js$': '<rootDir>/.config/jest/builtFiles.cjs',
    '/threadProgram\\.js$': '<rootDir>/.config/jest/threadProgram.cjs',
    '/arena/thread\\.js$': '<rootDir>/.config/jest/thread.cjs',
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  setupFiles: [
    '<rootDir>/.config/jest/packages.cjs',
    ...(process.env.FULL_TESTS ? [] : ['<rootDir>/.config/jest/workerThreads.cjs']),
  ],
  restoreMocks: true,
  // Looking up a global is slow inside Jest's sandbox, and inner loops use these.
  sandboxInjectedGlobals: [
    ...'Array BigInt Boolean Infinity JSON Map Math Number Object Set String WeakMap'.split(' '),
    ...'Float32Array Float64Array Int8Array Int16Array Int32Array Uint8Array Uint16Array Uint32Array'.split(
      ' ',
    ),
  ],
};

export default {
  projects: [
    { ...shared, displayName: 'logic', testMatch: ['**/*.test.ts'] },
    {
      ...shared,
      displayName: 'dom',
      testMatch: ['**/*.test.tsx'],
      testEnvironment: 'jsdom',
      setupFilesAfterEnv: ['<rootDir>/.config/jest/dom.cjs'],
    },
  ],
  globalSetup: '<rootDir>/.config/jest/setUp.js',
  // One more than the cores, since suites also wait for sockets and processes.
  maxWorkers: availableParallelism() + 1,
  testTimeout: 60_000,
  coverageProvider: 'babel',
  collectCoverageFrom: ['src/domain/**/*.ts', '!**/*.test.ts', '!**/testing.ts', '!**/index.ts'],
  coverageReporters: ['text-summary', 'html'],
  coverageThreshold: { global: { branches: 95 } },
};
