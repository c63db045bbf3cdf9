import {
  type Deck,
  pairingsAmong,
  readDecks,
  simulateDuels,
  simulateLeague,
  type SimulationOptions,
  STRATEGIES,
  type Strategy,
} from '@fragua/engine';
import { type Finding, NameIndex } from '@fragua/kernel';
import { starterDecks } from '@fragua/starter';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { readWorldFile } from './check';
import { leagueReport, plain, progressBar, simulationReport } from './duel-simulate-report';

const MAX_GAMES = 1_000_000;

interface Options {
  readonly games: number;
  readonly seed: string;
  readonly deck?: readonly string[];
  readonly all?: boolean;
  readonly against: Strategy;
  readonly json?: boolean;
}

export function addDuelSimulate(program: Command): void {
  program
    .command('duel')
    .description('tools for card duels')
    .command('simulate')
    .description("let the computer play a file's first two decks against each other, or a lone deck against itself")
    .argument('[file]', 'a deck or world file; - is standard input (default: the starter decks)')
    .option('--games <n>', 'games for each pairing', parseGames, 200)
    .option('--seed <text>', 'the same seed gives the same games', '1')
    .option('--deck <name>', 'pick a deck; twice for a pairing', (name, names: string[] = []) => [...names, name])
    .addOption(new Option('--all', 'play every deck against every other').conflicts(['deck', 'against']))
    .addOption(new Option('--against <player>', 'who plays the second deck').choices(STRATEGIES).default('bot'))
    .option('--json', 'print {games, wins, draws, ...}')
    .action(async (file: string | undefined, options: Options, command: Command) => {
      const decks = await decksOf(file, command);
      const [result, report] = options.all ? league(decks, options, command) : pairing(decks, options, command);
      process.stdout.write(options.json ? `${JSON.stringify(result, null, 2)}\n` : report);
    });
}

function pairing(decks: readonly Deck[], options: Options, command: Command): [object, string] {
  if (options.deck && options.deck.length > 2) command.error('error: --deck can be given at most twice');
  const [first, second] = options.deck?.map((name) => deckNamed(decks, name, command)) ?? decks;
  if (!first) command.error('error: the file holds no deck');
  const result = simulateDuels([first, second ?? first], runOf(options, 1));
  return [result, simulationReport(result)];
}

function league(decks: readonly Deck[], options: Options, command: Command): [object, string] {
  if (decks.length < 2) command.error(`error: --all needs two decks or more, and the file holds ${decks.length}`);
  const result = simulateLeague(decks, runOf(options, pairingsAmong(decks.length)));
  return [result, leagueReport(result)];
}

function runOf({ games, seed, against }: Options, pairings: number): SimulationOptions {
  const onProgress = process.stderr.isTTY
    ? progressBar(games * pairings, (text) => process.stderr.write(text))
    : undefined;
  return { games, seed, strategies: ['bot', against], onProgress };
}

async function decksOf(file: string | undefined, command: Command): Promise<readonly Deck[]> {
  if (file === undefined) return readDecks(starterDecks).decks;
  const { world, errors, warnings } = await readWorldFile(file);
  const line = (severity: string, { code, path, message }: Finding): string =>
    `${severity} ${code}${path && ` at ${plain(path)}`}\n  ${plain(message)}`;
  if (!world) command.error(errors.map((error) => line('error', error)).join('\n'));
  for (const warning of warnings) process.stderr.write(`${line('warning', warning)}\n`);
  return world.decks;
}

function deckNamed(decks: readonly Deck[], typed: string, command: Command): Deck {
  const found = new NameIndex(decks.map((deck) => ({ key: deck.name, name: deck.name, deck }))).find(
    typed,
    'unknown_deck',
  );
  if (found.status === 'done') return found.data.deck;
  return command.error(
    plain(`error: no deck is named "${typed}"; the decks are: ${decks.map(({ name }) => name).join(', ')}`),
  );
}

function parseGames(text: string): number {
  const games = /^\d+$/.test(text) ? Number(text) : 0;
  if (games < 1 || games > MAX_GAMES)
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_GAMES}.`);
  return games;
}
