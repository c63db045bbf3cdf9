export { checkChange, checkEdit, checkFile, type CheckOptions, checkWorld, type WorldFile } from './check/check';
export { atOnce, type Sliced } from './check/sliced';
export { worldWith, worldWithout } from './check/versions';
export {
  type Forecast,
  type ForecastOptions,
  forecastOptionsSchema,
  forecastSchema,
  forecastWorld,
  MAX_FORECAST_HOURS,
} from './forecast/forecast';
export { forecastMethod, forecastTables, type Table, tableText } from './forecast/tables';
