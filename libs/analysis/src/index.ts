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
export { type ForecastOptions, forecastWorld } from './forecast/forecast';
export { forecastOptionsSchema, MAX_FORECAST_DAYS, MAX_FORECAST_HOURS, MAX_MINUTES_PER_DAY } from './forecast/options';
export { type Forecast, forecastSchema } from './forecast/report';
export { forecastMethod, forecastTables, type Table, tableText } from './forecast/tables';
export { graphOf } from './graph/graph';
