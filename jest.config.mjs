import { readFileSync } from 'node:fs';

const { paths } = JSON.parse(readFileSync(new URL('tsconfig.base.json', import.meta.url), 'utf8')).compilerOptions;

export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/tools'],
  testMatch: ['**/*.spec.ts'],
  moduleNameMapper: {
    ...Object.fromEntries(Object.entries(paths).map(([name, [file]]) => [`^${name}$`, `<rootDir>/${file}`])),
    // A thread runs outside Jest, so it loads the bundle, which the set-up keeps fresh.
    '^\\./workers\\.js$': '<rootDir>/dist/workers.js',
  },
  testEnvironment: '<rootDir>/tools/setup/jest-environment.mjs',
  globalSetup: '<rootDir>/tools/setup/jest-setup.mjs',
  testSequencer: '<rootDir>/tools/setup/jest-sequencer.mjs',
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true },
        },
        module: { type: 'commonjs' },
      },
    ],
  },
  // A limit against hangs only: suites start databases and processes, which is slow on a busy machine.
  testTimeout: 180_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1500MB',
};
