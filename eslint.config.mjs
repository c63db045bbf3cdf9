import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const tags = (...names) => names.map((name) => `type:${name}`);
const rules = ['kernel', 'engine', 'contracts'];

const belowChat = [...rules, 'runtime', 'gateway-core'];
const belowAdapters = [...belowChat, 'content', 'workers', 'gateway-worlds', 'gateway-chat'];

/** Who may import whom. The reasons are in docs/developers/architecture.md. */
const layers = [
  { tag: 'text', libs: [], packages: ['iconv-lite', 'jschardet'] },
  { tag: 'kernel', libs: [], packages: ['zod', 'talisman/*'] },
  { tag: 'engine', libs: ['kernel'], packages: ['zod'] },
  { tag: 'contracts', libs: ['kernel', 'engine'], packages: ['zod', 'luxon'] },
  { tag: 'service', libs: rules, packages: ['zod', 'luxon', 'openskill'] },
  {
    tag: 'content',
    libs: [...rules, 'text'],
    packages: ['zod', 'luxon', 'jsonc-parser', 'yaml', 'csv-parse', 'csv-parse/sync'],
  },
  { tag: 'analysis', libs: [...rules, 'service', 'content'], packages: ['zod', 'luxon', 'yalps'] },
  { tag: 'starter', libs: rules, packages: [] },
  { tag: 'audit', libs: [], packages: ['kysely', 'zod'] },
  { tag: 'runtime', libs: ['kernel', 'contracts', 'servers', 'text'] },
  { tag: 'servers', libs: ['kernel'] },
  { tag: 'workers', libs: [...rules, 'runtime', 'content', 'analysis', 'audit'] },
  { tag: 'gateway-core', libs: [...rules, 'runtime'] },
  { tag: 'gateway-worlds', libs: [...belowChat, 'content', 'analysis', 'starter', 'workers'] },
  { tag: 'gateway-chat', libs: belowChat },
  { tag: 'gateway-adapter', libs: belowAdapters },
  { tag: 'feature', libs: [...belowAdapters, 'analysis', 'audit', 'gateway-adapter', 'feature'] },
  { tag: 'gateway', libs: [...belowAdapters, 'gateway-adapter', 'feature'] },
  { tag: 'web', libs: rules },
  { tag: 'host', libs: [...belowChat, 'service', 'gateway'] },
  { tag: 'app', libs: [...belowAdapters, 'service', 'analysis', 'gateway', 'audit', 'starter', 'host'] },
];

const depConstraints = [
  ...layers.map(({ tag, libs, packages }) => ({
    sourceTag: `type:${tag}`,
    onlyDependOnLibsWithTags: tags(...libs),
    ...(packages && { allowedExternalImports: packages }),
  })),
  ...tags('testing', 'specs', 'tool').map((sourceTag) => ({ sourceTag, onlyDependOnLibsWithTags: ['*'] })),
];

const tests = ['**/*.spec.ts'];
const pure = ['kernel', 'engine', 'contracts', 'services', 'content', 'analysis'].map((name) => `libs/${name}/**/*.ts`);
const handedIn = 'Time and the random source come in with the command.';

export default ts.config(
  { ignores: ['**/dist', '**/node_modules', '.nx', 'data', 'data-cluster', 'coverage'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: 'error',
      'no-undef': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': ['error', { depConstraints }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: pure,
    ignores: tests,
    rules: {
      'no-restricted-imports': ['error', { paths: builtinModules, patterns: ['node:*'] }],
      'no-restricted-globals': ['error', 'process', 'fetch', 'setTimeout', 'setInterval', 'performance', 'crypto'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: handedIn },
        { object: 'DateTime', property: 'now', message: handedIn },
        { object: 'Math', property: 'random', message: handedIn },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: handedIn },
      ],
    },
  },
  {
    // The page takes only types from the server's libraries, so that none of their code is bundled into it.
    files: ['apps/web/**'],
    ignores: tests,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ group: ['@fragua/*'], allowTypeImports: true }] },
      ],
    },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
