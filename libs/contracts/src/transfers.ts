import {
  type Charge,
  type Contract,
  type Goods,
  type Instant,
  mustAsk,
  type PlayerId,
  quantityOf,
  type Refusal,
  secondsUntil,
  type Sent,
  sentOn,
  type Transfer,
  type Work,
} from '@fragua/kernel';
import { DateTime } from 'luxon';
import { standing } from './combat';
import { allowance, coinsSent, settings } from './economy';
import { type RefusalDetails, refuse, type TransferLock } from './refusals';

/* What every rule that moves value between players shares. Where a guild has no transfer rules, none of it asks anything. */

/** In coins, against a daily limit. */
export const GEM_WORTH = 100;

/** The day that a take is charged to, and its limit. */
export type Allowance = Omit<Charge, 'value'>;

export function takesTransferRules(contract: Contract): boolean {
  return contract.refusals.includes('transfer_locked') || Object.is(contract, allowance);
}

/** False for someone whose proposal or challenge arrived after the gateway had sent the answer to it. */
export function isVouchedFor({ transferRules: rules }: Work, player: PlayerId): boolean {
  return !rules?.minAccountDays || rules.accounts.some((account) => account.player === player);
}

export async function lockOf(work: Work, player: PlayerId): Promise<TransferLock | undefined> {
  if (!work.transferRules) return undefined;
  const { minLevel: needed, minAccountDays: days, accounts } = work.transferRules;
  const level = needed > 1 ? (await mustAsk(work, standing, { player })).level : needed;
  const until = accounts.find((account) => account.player === player)?.youngUntil;
  if (level >= needed && !until) return undefined;
  return {
    ...(level < needed && { level: { needed, level } }),
    ...(until && { account: { days, until, seconds: secondsUntil(until, work.now) } }),
  };
}

export async function whyLocked(work: Work, ...senders: readonly PlayerId[]): Promise<Refusal | undefined> {
  for (const player of senders) {
    const lock = await lockOf(work, player);
    if (lock) return refuse('transfer_locked', { player, ...lock });
  }
  return undefined;
}

/** Today's, where there is a daily limit. The day is that of the daily reward, whose zone the economy has at hand. */
export async function allowanceOf(
  work: Work,
  calendar = (): Promise<{ timeZone: string }> => mustAsk(work, settings.get, {}),
): Promise<Allowance | undefined> {
  const limit = work.transferRules?.dailyLimit ?? null;
  if (limit === null) return undefined;
  const { timeZone: zone } = await calendar();
  return { limit, until: DateTime.fromMillis(work.now, { zone }).plus({ days: 1 }).startOf('day').toMillis() };
}

/** Coins and gems, as they leave a wallet for another player. */
export function chargedMoney(player: PlayerId, goods: Goods, today: Allowance | undefined): Transfer {
  const value = quantityOf(goods, 'coins') + GEM_WORTH * quantityOf(goods, 'gems');
  return today && value > 0 ? { player, goods, charges: [{ ...today, value }] } : { player, goods };
}

/** Refuses as `transfer_limit`; nothing when the charges fit. */
export function overLimit(
  { player, charges = [] }: Omit<Transfer, 'goods'>,
  of: RefusalDetails<'transfer_limit'>['of'],
  sent: Sent | undefined,
  now: Instant,
): Refusal | undefined {
  for (const { until, limit, value: needed } of charges) {
    const left = Math.max(0, limit - sentOn(sent, until));
    if (needed > left)
      return refuse('transfer_limit', { player, of, limit, left, needed, until, seconds: secondsUntil(until, now) });
  }
  return undefined;
}

/** Tells early, away from the economy, what the wallet would say at the take. Only the take counts. */
export async function whyWalletWouldRefuse(work: Work, money: Transfer): Promise<Refusal | undefined> {
  const until = money.charges?.[0]?.until;
  if (until === undefined) return undefined;
  const { value } = await mustAsk(work, coinsSent, { player: money.player, until });
  return overLimit(money, 'coins', [{ until, value }], work.now);
}
