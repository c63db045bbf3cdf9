import { economy, type EconomySettings, refuse } from '@fragua/contracts';
import {
  accept,
  type Aggregate,
  cooldownLeft,
  type Decision,
  done,
  type EventOf,
  type ExchangeKind,
  goodsOf,
  handle,
  type Instant,
  isMisdated,
  readSettings,
  secondsUntil,
  storedEvent,
} from '@fragua/kernel';
import { DateTime } from 'luxon';
import { z } from 'zod';

const LONGEST_BONUS = 10;
const GEM_EVERY = 7;

const dailyClaimed = storedEvent('DailyClaimed', {
  at: z.number(),
  timeZone: z.string(),
  streak: z.int(),
  coins: z.int(),
  gems: z.int(),
});
export type DailyClaimed = z.infer<typeof dailyClaimed>;

const rewardEvents = [dailyClaimed, storedEvent('MessageRewarded', { at: z.number() })];

/** What a player has been paid just for turning up. */
export interface Rewards {
  readonly daily?: DailyClaimed;
  /** A claim that is dated after the last one. Its day has been paid, whenever that comes. */
  readonly ahead?: DailyClaimed;
  readonly messageAt?: Instant;
}

export const rewards: Aggregate<Rewards, EventOf<typeof rewardEvents>> = {
  name: 'rewards',
  events: rewardEvents,
  initial: {},
  evolve(state, event) {
    if (event.type === 'MessageRewarded') return { ...state, messageAt: event.at };
    const ahead = [state.daily, state.ahead].find((claim) => claim && claim.at > event.at);
    const { messageAt } = state;
    return { daily: event, ...(ahead && { ahead }), ...(messageAt !== undefined && { messageAt }) };
  },
};

/** The start of a calendar day in `zone`, counted from the date that `at` had in `dateZone`. Days may have 23 or 25 hours. */
function dayStart(at: Instant, daysLater: number, zone: string, dateZone: string = zone): Instant {
  const { year, month, day } = DateTime.fromMillis(at, { zone: dateZone }).plus({ days: daysLater });
  return DateTime.fromObject({ year, month, day }, { zone }).toMillis();
}

/** A new day must have begun in the zone of the last claim and in today's, so that changing the zone gives no extra claim. */
export function nextClaimAt({ at, timeZone }: DailyClaimed, zone: string): Instant {
  const there = dayStart(at, 1, timeZone);
  return zone === timeZone ? there : Math.max(there, dayStart(at, 1, zone), dayStart(at, 1, zone, timeZone));
}

/** A claim that a wrong clock dated on a later day bars nothing until that day. */
function barsUntil(claim: DailyClaimed | undefined, zone: string, now: Instant): Instant {
  if (!claim) return -Infinity;
  const isOfLaterDay = isMisdated(claim.at, now) && claim.at >= dayStart(now, 1, claim.timeZone);
  return isOfLaterDay ? -Infinity : nextClaimAt(claim, zone);
}

function secondsToDaily({ daily, ahead }: Rewards, zone: string, now: Instant): number {
  return secondsUntil(Math.max(barsUntil(daily, zone, now), barsUntil(ahead, zone, now)), now);
}

export function dailyPay(dailyCoins: number, streak: number): { coins: number; gems: number } {
  const coins = dailyCoins + Math.floor((dailyCoins * Math.min(streak - 1, LONGEST_BONUS)) / 10);
  return { coins, gems: streak % GEM_EVERY === 0 ? 1 : 0 };
}

export function claimDaily(
  paid: Rewards,
  { timeZone, dailyCoins }: EconomySettings,
  now: Instant,
): Decision<DailyClaimed> {
  const seconds = secondsToDaily(paid, timeZone, now);
  if (seconds > 0) return refuse('cooldown', { seconds });

  const last = paid.daily;
  const opensAt = last ? nextClaimAt(last, timeZone) : now;
  const kept = last && now < Math.max(dayStart(last.at, 2, last.timeZone), dayStart(opensAt, 1, timeZone));
  const streak = kept ? last.streak + 1 : 1;
  return accept({ type: 'DailyClaimed', at: now, timeZone, streak, ...dailyPay(dailyCoins, streak) });
}

export const dailyReward: ExchangeKind<null> = { name: 'daily' };
export const chatReward: ExchangeKind<null> = { name: 'chat' };

export const rewardHandlers = [
  handle(economy.daily, async (work) => {
    const stream = await work.load(rewards, work.player);
    const decision = claimDaily(stream.state, await readSettings(work, economy.settings), work.now);
    if (decision.status === 'refused') return decision;
    const [claim] = decision.events;
    if (!claim) throw new Error('a claim was accepted without its event');
    stream.append(claim);
    const { coins, gems, streak } = claim;
    const [player, goods] = [work.player, goodsOf({ coins, gems })];
    const exchange = work.open(dailyReward, { gives: [{ player, goods }], terms: null });
    work.announce(economy.dailyClaimed, { exchange, player, goods, streak });
    return done({ coins, gems, streak, nextAt: nextClaimAt(claim, claim.timeZone) });
  }),

  handle(economy.nextDaily, async (work, { player }) => {
    const [paid, { timeZone }] = await Promise.all([work.read(rewards, player), readSettings(work, economy.settings)]);
    return done({ seconds: secondsToDaily(paid, timeZone, work.now), streak: paid.daily?.streak ?? 0 });
  }),

  handle(economy.rewardMessage, async (work, { player }) => {
    const { chatCoins: coins, chatCooldown } = await readSettings(work, economy.settings);
    if (coins === 0) return done({ coins });
    const stream = await work.load(rewards, player);
    const seconds = cooldownLeft(stream.state.messageAt, chatCooldown, work.now);
    if (seconds > 0) return refuse('cooldown', { seconds });
    stream.append({ type: 'MessageRewarded', at: work.now });
    work.open(chatReward, { gives: [{ player, goods: goodsOf({ coins }) }], terms: null });
    return done({ coins });
  }),
];
