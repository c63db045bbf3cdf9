import { match } from '@fragua/contracts';
import {
  computerTurn,
  decideDuel,
  type Deck,
  type DuelAction,
  type DuelEvent,
  type Pair,
  rivalOf,
  roundOf,
  type Seat,
  startDuel,
  viewDuel,
} from '@fragua/engine';
import type { Hold, Language, Refusal, Timer, Work } from '@fragua/kernel';
import { duelists } from './duelist';
import { endMatch, type Sitting } from './ending';
import { levelOf, matches, started, type Terms, turnEndsAt } from './match';

export interface Agreement extends Terms {
  readonly id: string;
  readonly decks: Pair<Deck>;
  readonly language: Language;
  /** The stakes, if there are any. */
  readonly staked?: Hold;
}

export const turnTimer: Timer<{ match: string; turn: number }> = {
  name: 'turn',
  async fire(work, { match: id, turn }) {
    const stream = await work.load(matches, id);
    const duel = stream.state.position?.duel;
    if (!duel || duel.result || duel.turn !== turn) return;
    await act({ work, id, stream, byTimer: true }, duel.active, { type: 'timeout' });
  },
};

/** The caller has seen that both players are free. */
export async function beginMatch(work: Work, { id, decks, language, staked, ...terms }: Agreement): Promise<Sitting> {
  const { players, stake } = terms;
  const stream = await work.load(matches, id, { likelyNew: true });
  const sitting = { work, id, stream, byTimer: false };
  stream.append({ type: 'MatchAgreed', ...terms });
  if (staked) stream.append({ type: 'PotFilled', ...staked });
  for (const player of players.filter((each) => each !== match.COMPUTER))
    (await work.load(duelists, player)).append({ type: 'MatchJoined', match: id });

  const deal = startDuel(decks, stream.random(), { language });
  work.announce(match.matchStarted, {
    match: id,
    players: [...players],
    decks: [decks[0].name, decks[1].name],
    first: players[deal.first],
    ...levelOf(terms),
    stake,
  });
  await record(sitting, deal);
  await playComputersTurn(sitting);
  return sitting;
}

/** Takes one action, and then the computer's whole turn if that is next. */
export async function act(sitting: Sitting, seat: Seat, action: DuelAction): Promise<Refusal | undefined> {
  const refusal = await step(sitting, seat, action);
  if (!refusal) await playComputersTurn(sitting);
  return refusal;
}

async function step(sitting: Sitting, seat: Seat, action: DuelAction): Promise<Refusal | undefined> {
  const { stream } = sitting;
  const decision = decideDuel(started(stream.state).position.duel, seat, action, stream.random());
  if (decision.status === 'refused') return decision;
  for (const event of decision.events) await record(sitting, event);
  return undefined;
}

/**
 * The computer plays within the work that gave it the turn, so no stored match ever waits for it, and the player's own
 * reply tells what it did. It pauses before each slice of thought, to let other players' commands run.
 */
async function playComputersTurn(sitting: Sitting): Promise<void> {
  const { work, stream } = sitting;
  const { terms } = started(stream.state);
  const { level } = levelOf(terms);
  if (!level) return;
  const ponder = computerTurn(level);
  for (;;) {
    const { position } = started(stream.state);
    const { active, result } = position.duel;
    if (result || terms.players[active] !== match.COMPUTER) return;
    const thought = ponder(viewDuel(position.duel, active), stream.random());
    let slice;
    do {
      await work.pause();
      slice = thought.next();
    } while (!slice.done);
    const refusal = await step(sitting, active, slice.value);
    if (refusal) throw new Error(`the computer's move was refused as ${refusal.code}`);
  }
}

async function record(sitting: Sitting, event: DuelEvent): Promise<void> {
  const { work, id, stream, byTimer } = sitting;
  const before = stream.state.position?.duel.turn;
  stream.append({ ...event, at: work.now });
  const state = started(stream.state);
  const { turn, active, result } = state.position.duel;
  const { players } = state.terms;
  // Against the computer, the reply to each command tells all.
  if (!players.includes(match.COMPUTER))
    work.announce(match.duelAdvanced, { match: id, players: [...players], version: state.position.step });
  if (result) return endMatch(sitting, result);
  if (turn === before) return;

  const player = players[active];
  const rival = players[rivalOf(active)];
  const endsAt = turnEndsAt(state);
  if (player !== match.COMPUTER) work.schedule(turnTimer, { match: id, turn }, endsAt);
  work.announce(match.turnStarted, { match: id, player, rival, turn, round: roundOf(turn), endsAt, byTimer });
}
