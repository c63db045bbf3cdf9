import {
  type Forecast,
  forecastMethod,
  forecastOptionsSchema,
  forecastTables,
  forecastWorld,
  MAX_FORECAST_DAYS,
  MAX_FORECAST_HOURS,
  MAX_MINUTES_PER_DAY,
  tableText,
} from '@fragua/analysis';
import { type Finding, type Language, LANGUAGES } from '@fragua/kernel';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { readWorldFile } from './check';

interface Options {
  readonly seed?: string;
  readonly hours?: number;
  readonly minutesPerDay?: number;
  readonly days?: number;
  readonly json?: boolean;
  readonly language: Language;
}

const NOTHING = { en: 'Nothing to show.', es: 'Nada que mostrar.' };
const NO_CHANGE = { en: 'The forecast does not change.', es: 'El pronóstico no cambia.' };

function upTo(most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (Number.isInteger(value) && value >= 1 && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };
}

function parseSeed(text: string): string {
  if (!forecastOptionsSchema.shape.seed.safeParse(text).success) throw new InvalidArgumentError('It is too long.');
  return text;
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('forecast win rates, earnings and progress in a world, or what an edit of it changes')
    .argument('<file>', 'a world, JSON or YAML; - is standard input')
    .argument('[edited]', 'a later version of the whole world')
    .option('--hours <n>', 'how long each seeded player plays (default: 12)', upTo(MAX_FORECAST_HOURS))
    .option('--minutes-per-day <n>', 'each player plays so many minutes a day', upTo(MAX_MINUTES_PER_DAY))
    .option('--days <n>', 'with --minutes-per-day, for how many days (default: 30)', upTo(MAX_FORECAST_DAYS))
    .option('--seed <text>', 'the same seed gives the same forecast (default: 1)', parseSeed)
    .option('--json', 'print {forecast}, and with two files {forecast, before}')
    .addOption(new Option('--language <code>', 'the language of the tables').choices(LANGUAGES).default('en'))
    .action(
      async (file: string, edited: string | undefined, { json, language, ...options }: Options, command: Command) => {
        if (options.days !== undefined && options.minutesPerDay === undefined)
          command.error('error: --days needs --minutes-per-day');
        const forecasts: Forecast[] = [];
        for (const name of edited === undefined ? [file] : [edited, file]) {
          const { world, errors } = await readWorldFile(name, language);
          if (!world) return fail(name, errors, json);
          forecasts.push(forecastWorld(world, { ...options, now: Date.now() }));
        }
        const [forecast, before] = forecasts;
        if (!forecast) return;
        const report = json ? JSON.stringify({ forecast, before }, null, 2) : reportOf(forecast, before, language);
        process.stdout.write(`${report}\n`);
      },
    );
}

function fail(file: string, errors: readonly Finding[], json: boolean = false): void {
  if (json) process.stdout.write(`${JSON.stringify({ file, errors }, null, 2)}\n`);
  else for (const { path, message } of errors) process.stderr.write(`${file}${path && ` at ${path}`}: ${message}\n`);
  process.exitCode = 1;
}

function reportOf(forecast: Forecast, before: Forecast | undefined, language: Language): string {
  const tables = forecastTables(forecast, before, language).map(tableText);
  const body = tables.length > 0 ? tables : [(before ? NO_CHANGE : NOTHING)[language]];
  return [...body, forecastMethod(forecast, language)].join('\n\n');
}
