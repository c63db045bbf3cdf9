import { decideDuel, type Duel, evolveDuel, legalMoves, type Move, readDecks, startDuel } from '@fragua/engine';
import { Random } from '@fragua/kernel';
import { starterDecks } from '@fragua/starter';
import { type Comparison, type Figures, interleaved, type Plan, quantile } from './measure';
import { loadPeer } from './peers';

interface Table {
  duel(): Duel;
  play(move: Move): void;
}

interface BoardgameClient {
  readonly moves: { play(move: Move): void };
  getState(): { G: { duel: Duel } };
}
interface Context {
  readonly G: { duel: Duel };
  readonly events: { endTurn(): void };
}

function played(duel: Duel, move: Move, random: Random): Duel {
  const decision = decideDuel(duel, duel.active, move, random);
  if (decision.status === 'refused') throw new Error(`a listed move was refused: ${decision.code}`);
  return decision.events.reduce(evolveDuel, duel);
}

function ourTable(first: Duel, random: Random): Table {
  let duel = first;
  return { duel: () => duel, play: (move) => (duel = played(duel, move, random)) };
}

/** The same rules as a boardgame.io game, with undo and the debug panel off. They read the state behind Immer's proxy, which is faster. */
function boardgameTables(): (first: Duel, random: Random) => Table {
  const { Client } = loadPeer('boardgame.io/client') as { Client(options: object): BoardgameClient };
  const { original } = loadPeer('immer') as { original<T>(draft: T): T };
  return (first, random) => {
    const play = ({ G, events }: Context, move: Move): void => {
      const before = original(G).duel;
      const after = played(before, move, random);
      G.duel = after;
      if (after.active !== before.active) events.endTurn();
    };
    const game = {
      setup: () => ({ duel: first }),
      moves: { play },
      disableUndo: true,
      endIf: ({ G }: Context) => G.duel.result ?? undefined,
    };
    const client = Client({ game, numPlayers: 2, debug: false });
    return { duel: () => client.getState().G.duel, play: (move) => client.moves.play(move) };
  };
}

/** Both sides play the same seeded games. A latency is a game's mean time for a move. */
function randomPlay(open: (first: Duel, random: Random) => Table, seconds: number): Promise<Figures> {
  const [one, two] = readDecks(starterDecks, []).decks;
  if (!one || !two) throw new Error('two starter decks are needed');
  const latencies: number[] = [];
  const start = performance.now();
  let moves = 0;
  for (let began = start; began < start + seconds * 1000; began = performance.now()) {
    const random = new Random(latencies.length);
    const table = open(evolveDuel(undefined, startDuel([one, two], random)), random);
    const before = moves;
    for (let move = random.pick(legalMoves(table.duel())); move; move = random.pick(legalMoves(table.duel()))) {
      table.play(move);
      moves++;
    }
    latencies.push((performance.now() - began) / (moves - before));
  }
  return Promise.resolve({
    perSecond: (moves * 1000) / (performance.now() - start),
    p50: quantile(latencies, 0.5),
    p99: quantile(latencies, 0.99),
    failures: 0,
  });
}

/** Our reducer is on both sides, so the ratio is the cost of their framework around it, and no lead over it. */
export async function duels({ rounds, seconds }: Plan): Promise<Record<string, Comparison>> {
  const theirs = boardgameTables();
  return {
    duelVsBoardgameIo: await interleaved(
      () => randomPlay(ourTable, seconds),
      () => randomPlay(theirs, seconds),
      rounds,
    ),
  };
}
