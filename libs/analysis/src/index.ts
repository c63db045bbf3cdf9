export {
  bearsOnCheck,
  checkChange,
  checkEdit,
  checkFile,
  type CheckOptions,
  checkWorld,
  unchecked,
  type WorldFile,
} from './check/check';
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
