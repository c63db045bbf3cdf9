import { economy, refuse } from '@fragua/contracts';
import {
  type CommandHook,
  Gateway,
  judgesOneTry,
  type Outgoing,
  tablesOfGateway,
  unlessOutage,
} from '@fragua/gateway/core';
import { DAY, type Refusal, type Reply, secondsUntil } from '@fragua/kernel';
import type { Database } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import type { HttpTables } from '../storage';
import { type DailyLimit, dailyLimitSchema } from './bearer';

const KINDS = dailyLimitSchema.keyof().options;
const NOTHING = dailyLimitSchema.parse({});

interface Claim {
  readonly id: string;
  readonly token: string;
  readonly amounts: DailyLimit;
}

/**
 * Holds a granting token to its daily limit. A grant is counted once for its id, before it is sent, and is taken off
 * only when it surely had no effect: a crash can waste some of a day's allowance, and never adds to it.
 */
@Injectable()
export class GrantingLimits implements CommandHook {
  constructor(@Inject(Gateway) private readonly gateway: Gateway) {}

  async sending<T>({ contract, caller, input }: Outgoing, send: () => Promise<Reply<T>>): Promise<Reply<T>> {
    const { token, rights } = caller.actor;
    if (token === undefined || !rights?.includes('grant')) return send();
    const grant = Object.is(contract, economy.grant) && economy.grant.input.safeParse(input).data;
    if (!grant) return refuse('forbidden', { needs: 'money' });
    const { coins = 0, gems = 0, xp = 0, items = {} } = grant;
    const amounts = { coins, gems, xp, items: Object.values(items).reduce((sum, units) => sum + units, 0) };
    const claim = { id: `${caller.guild}/${caller.id}`, token, amounts };

    const over = await this.inTurn(token, (within, limit) => this.count(within, claim, limit));
    if (over) return over;
    const reply = await send();
    if (reply.status === 'refused') await unlessOutage(this.inTurn(token, (within) => release(within, claim, reply)));
    return reply;
  }

  /** The token's row is the lock that every gateway takes. */
  private inTurn<T>(token: string, work: (within: Database, limit: DailyLimit) => Promise<T>): Promise<T> {
    return this.gateway.database.transaction().execute(async (within) => {
      const row = await tablesOfGateway<HttpTables>(within)
        .selectFrom('tokens')
        .select('daily_limit')
        .where('id', '=', token)
        .forNoKeyUpdate()
        .executeTakeFirst();
      return work(within, row?.daily_limit ?? NOTHING);
    });
  }

  private async count(within: Database, claim: Claim, limit: DailyLimit): Promise<Refusal | undefined> {
    const { id, token, amounts } = claim;
    if (await addTries(within, id, 1)) return undefined;
    const tables = tablesOfGateway<HttpTables>(within);
    const now = this.gateway.clock.now();
    const day = Math.floor(now / DAY);
    const today = tables
      .selectFrom('granted_days')
      .select(KINDS)
      .where(({ and }) => and({ token, day }));
    const used = (await today.executeTakeFirst()) ?? NOTHING;
    const kind = KINDS.find((each) => used[each] + amounts[each] > limit[each]);
    if (kind) {
      const seconds = secondsUntil((day + 1) * DAY, now);
      return refuse('grant_limit', { kind, limit: limit[kind], left: limit[kind] - used[kind], seconds });
    }
    await tables.insertInto('grant_claims').values({ id, token, day, tries: 1 }).execute();
    await addToDay(within, claim, day, 1);
    return undefined;
  }
}

function addTries(within: Database, id: string, more: number): Promise<{ day: number; tries: number } | undefined> {
  return tablesOfGateway<HttpTables>(within)
    .updateTable('grant_claims')
    .set((eb) => ({ tries: eb('tries', '+', more) }))
    .where('id', '=', id)
    .returning(['day', 'tries'])
    .executeTakeFirst();
}

async function addToDay(within: Database, { token, amounts }: Claim, day: number, sign: 1 | -1): Promise<void> {
  const sums = KINDS.map(
    (kind) => [kind, sql<number>`${sql.ref(`granted_days.${kind}`)} + ${sign * amounts[kind]}`] as const,
  );
  await tablesOfGateway<HttpTables>(within)
    .insertInto('granted_days')
    .values({ token, day, ...amounts })
    .onConflict((conflict) => conflict.columns(['token', 'day']).doUpdateSet(Object.fromEntries(sums)))
    .execute();
}

async function release(within: Database, claim: Claim, refusal: Refusal): Promise<void> {
  const left = await addTries(within, claim.id, -1);
  if (!left || (left.tries > 0 && judgesOneTry(refusal))) return;
  await tablesOfGateway<HttpTables>(within).deleteFrom('grant_claims').where('id', '=', claim.id).execute();
  await addToDay(within, claim, left.day, -1);
}
