export { compactWorld, withoutDefaults } from './reader/compact';
export type { Entries, EntryKind } from './reader/entries';
export { mobFileSchema, worldFileSchema } from './reader/file-schemas';
export { fileJsonSchemas } from './reader/json-schemas';
export { MAX_FILE_BYTES, MAX_NESTING } from './reader/limits';
export type { Known } from './reader/links';
export * from './reader/read';
export * from './reader/references';
export type { Findings } from './reader/report';
