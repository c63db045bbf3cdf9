import type { match } from '@fragua/contracts';
import { type Cell, type DuelLogEntry, type DuelResult, rivalOf, type Seat } from '@fragua/engine';
import { lines } from '@fragua/gateway/chat';
import { secondsUntil } from '@fragua/kernel';
import { firstLines } from './fitting';
import { seatMark, seatName, shortName } from './naming';
import type { Chat } from './texts';

const MAX_STORY = 2600;

/** The steps from the one with which that turn began. */
export function stepsSince({ steps }: match.SeenDuel, turn: number): match.Step[] {
  return steps.slice(
    Math.max(
      0,
      steps.findLastIndex((step) => step.turn < turn),
    ),
  );
}

/** The turn before this one, and this one so far: what a player who has looked away has missed. */
export function recapOf(duel: match.SeenDuel): match.Step[] {
  return stepsSince(duel, duel.turn - 1);
}

/** What happened, a line each. Of a long story the end is kept. */
export function storyOf(chat: Chat, duel: match.SeenDuel, steps: readonly match.Step[]): string {
  const told = steps.flatMap(({ log }) => log.flatMap((entry) => lineOf(chat, duel, entry) ?? []));
  const { shown, left } = firstLines(told.toReversed(), MAX_STORY);
  const untold = steps.reduce((sum, { omitted }) => sum + omitted, left);
  return lines(untold > 0 && chat.t.duels.log.untold(untold), ...shown.toReversed());
}

function lineOf(chat: Chat, duel: match.SeenDuel, entry: DuelLogEntry): string | undefined {
  const { log } = chat.t.duels;
  const who = (seat: Seat): string => seatName(chat, duel, seat);
  const unit = ({ seat, name, cell }: { seat: Seat; name: string; cell: Cell }): string =>
    `${seatMark(duel, seat)} ${shortName(chat, name)} (${cell})`;
  switch (entry.type) {
    case 'leader_placed':
      return log.leaderPlaced(who(entry.seat), unit(entry));
    case 'turn_started':
      return log.turnStarted(who(entry.seat), entry.round);
    case 'turn_ended':
      return (entry.timedOut ? log.timedOut : log.passed)(who(entry.seat));
    case 'drew':
    case 'reshuffled':
      return log[entry.type](who(entry.seat), entry.count);
    case 'played':
      return log.played(who(entry.seat), shortName(chat, entry.name), entry.cell, entry.target);
    case 'moved':
      return log.moved(unit(entry.unit), entry.to);
    case 'attacked':
      return log.attacked(unit(entry.unit), unit(entry.defender));
    case 'triggered':
      return log.triggered(shortName(chat, entry.name), entry.trigger);
    case 'struck':
    case 'damaged':
      return log.damaged(unit(entry.unit), entry.amount, entry.health);
    case 'healed':
      return log.healed(unit(entry.unit), entry.amount, entry.health);
    case 'modified':
    case 'expired':
      return log[entry.type](unit(entry.unit), signed(entry.amount), entry.attribute, entry.value);
    case 'destroyed':
    case 'died':
      return log[entry.type](unit(entry.unit));
    case 'began':
    case 'faded':
      return log[entry.type](shortName(chat, entry.name));
    case 'chain_stopped':
      return log.chainStopped;
    // The line under the story tells it.
    case 'ended':
      return undefined;
  }
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Whose turn it is, or how the duel ended. */
export function standingOf(chat: Chat, duel: match.SeenDuel): string {
  const { t, say } = chat;
  if (duel.result) return endingOf(chat, duel, duel.result);
  const { mana, timeouts } = duel.seats[duel.activeSeat];
  const left = say.duration(secondsUntil(duel.turnEndsAt ?? 0, chat.gateway.clock.now()));
  return lines(t.duels.toPlay(seatName(chat, duel, duel.activeSeat), mana, left), timeouts > 0 && t.duels.lastChance);
}

function uncountedText({ t, say, gateway }: Chat, uncounted: match.Uncounted): string {
  const texts = t.duels.uncounted;
  if (uncounted.why === 'given_up_early') return texts.early(uncounted.minRound);
  if (uncounted.why === 'loser_locked') return texts.locked;
  const seconds = secondsUntil(uncounted.until ?? 0, gateway.clock.now());
  return lines(texts.pair(uncounted.limit), seconds > 0 && texts.again(say.duration(seconds)));
}

export function endingOf(chat: Chat, duel: match.SeenDuel, { winner, reason }: DuelResult): string {
  const { duels } = chat.t;
  const coins = (quantity: number): string => chat.say.lot({ asset: 'coins', quantity });
  const ratings = duel.seats.flatMap(({ rating }, seat) =>
    rating
      ? [`${seatName(chat, duel, seat === 0 ? 0 : 1)} ${rating.after} (${signed(rating.after - rating.before)})`]
      : [],
  );
  return lines(
    winner === null
      ? duels.drawn(reason)
      : duels.won(seatName(chat, duel, winner), seatName(chat, duel, rivalOf(winner)), reason),
    duel.stake > 0 && (winner === null ? duels.stakesBack(coins(duel.stake)) : duels.potWon(coins(2 * duel.stake))),
    ratings.length > 0 && duels.ratings(ratings.join(' · ')),
    duel.uncounted && uncountedText(chat, duel.uncounted),
  );
}
