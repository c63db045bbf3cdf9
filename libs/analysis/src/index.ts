export { compactWorld, withoutDefaults } from './reader/compact';
export type { Entries, EntryKind } from './reader/entries';
export { mobFileSchema, worldFileSchema } from './reader/file-schemas';
export { fileJsonSchemas } from './reader/json-schemas';
export { MAX_FILE_BYTES, MAX_NESTING } from './reader/limits';
export type { Known } from './reader/links';
export * from './reader/read';
export * from './reader/references';
export type { Findings } from './reader/report';
export { checkChange, checkEdit, checkFile, type CheckOptions, checkWorld, type WorldFile } from './check/check';
export { atOnce, type Sliced } from './check/sliced';
export { worldWith, worldWithout } from './check/versions';
export { readShapedWorld, type ShapedRead } from './check/world-file';
export { isDiscordId } from './balances/cells';
export { type Balance, readBalances } from './balances/read';
export {
  type Forecast,
  type ForecastOptions,
  forecastOptionsSchema,
  forecastSchema,
  forecastWorld,
  MAX_FORECAST_HOURS,
} from './forecast/forecast';
export { forecastMethod, forecastTables, type Table, tableText } from './forecast/tables';
