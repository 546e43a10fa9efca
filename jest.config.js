// Jest sets this only when it is unset, and React's production build cannot be tested.
process.env.NODE_ENV = 'test';

const shared = {
  roots: ['<rootDir>/src'],
  transform: { '\\.[jt]sx?$': ['ts-jest', { tsconfig: '<rootDir>/.config/jest/tsconfig.json' }] },
  // These ship as ES modules only.
  transformIgnorePatterns: [
    '/node_modules/(?!intl-messageformat|@formatjs|wouter|regexparam|@exodus/bytes|web-push|https-proxy-agent|agent-base|proxy-agent-negotiate)',
  ],
  moduleNameMapper: {
    '^battleships$': '<rootDir>/src/domain/index.ts',
    '^battleships/(\\w+)$': '<rootDir>/src/$1/index.ts',
    '/spawn\\.js$': '<rootDir>/.config/jest/spawn.cjs',
    '/builtFiles\\.js$': '<rootDir>/.config/jest/builtFiles.cjs',
    '/threadProgram\\.js$': '<rootDir>/.config/jest/threadProgram.cjs',
    '/arena/thread\\.js$': '<rootDir>/.config/jest/thread.cjs',
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  setupFiles: ['<rootDir>/.config/jest/seed.cjs'],
  restoreMocks: true,
  // Looking up a global is slow inside Jest's sandbox, and the searches use these in their inner loops.
  sandboxInjectedGlobals: ['Math', 'Uint8Array', 'Int32Array', 'Float64Array'],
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
  // Jest would leave a core idle, which is half of a small machine.
  maxWorkers: '100%',
  testTimeout: 60_000,
  coverageProvider: 'babel',
  collectCoverageFrom: ['src/domain/**/*.ts', '!**/*.test.ts', '!**/testing.ts', '!**/index.ts'],
  coverageReporters: ['text-summary', 'html'],
  coverageThreshold: { global: { branches: 95 } },
};
