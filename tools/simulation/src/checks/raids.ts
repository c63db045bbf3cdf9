import { goodsSchema } from '@fragua/kernel';
import { z } from 'zod';
import { count, partsOf, type Records } from './records';

const started = z.object({
  terms: z.object({
    maxHp: z.int(),
    minDamage: z.int(),
    pool: goodsSchema,
    reward: z.object({ goods: goodsSchema }),
  }),
});
const struck = z.object({ player: z.string(), damage: z.int() });
const forfeit = z.object({ player: z.string(), top: z.object({ player: z.string() }).nullable() });
const ended = z.object({ status: z.string() });
const opened = z.object({ cause: z.literal('raid') });
const gain = z.object({ exchange: z.string(), gained: goodsSchema });

interface Fought {
  readonly terms: z.infer<typeof started>['terms'];
  readonly dealt: Map<string, number>;
  /** What each player had dealt when they were reset. */
  readonly forfeited: number[];
  readonly endings: string[];
  top?: string;
}

function raidsIn(records: readonly Records[]): Map<string, Fought> {
  const raids = new Map<string, Fought>();
  for (const { stream, event } of records.flatMap(({ events }) => events)) {
    const { id } = partsOf(stream);
    if (event.type === 'RaidStarted')
      raids.set(id, { ...started.parse(event), dealt: new Map(), forfeited: [], endings: [] });
    const raid = raids.get(id);
    if (raid && event.type === 'RaidEnded') raid.endings.push(ended.parse(event).status);
    if (raid && event.type === 'DamageForfeited') {
      const { player, top } = forfeit.parse(event);
      raid.forfeited.push(raid.dealt.get(player) ?? 0);
      raid.dealt.delete(player);
      if (raid.top === player) raid.top = top?.player;
    }
    if (!raid || event.type !== 'BossStruck') continue;
    const { player, damage } = struck.parse(event);
    count(raid.dealt, player, damage);
    if ((raid.dealt.get(player) ?? 0) > (raid.dealt.get(raid.top ?? '') ?? 0)) raid.top = player;
  }
  return raids;
}

/** By `player asset`, what a won raid owes. */
function addDues(due: Map<string, number>, { terms, dealt, forfeited, top }: Fought): void {
  for (const { asset, quantity } of terms.pool) {
    let left = quantity;
    for (const damage of forfeited) left -= Math.floor((quantity * damage) / terms.maxHp);
    for (const [player, damage] of dealt) {
      const share = Math.floor((quantity * damage) / terms.maxHp);
      count(due, `${player} ${asset}`, share);
      left -= share;
    }
    count(due, `${top} ${asset}`, left);
  }
  for (const [player, damage] of dealt)
    for (const { asset, quantity } of damage >= terms.minDamage ? terms.reward.goods : [])
      count(due, `${player} ${asset}`, quantity);
}

/** A boss falls by exactly its HP, and what reached the players' holdings is what the blows earned, once. */
export function* raidFaults(records: readonly Records[]): Generator<string> {
  const due = new Map<string, number>();
  for (const [number, raid] of raidsIn(records)) {
    const { maxHp } = raid.terms;
    const total = [...raid.dealt.values(), ...raid.forfeited].reduce((sum, damage) => sum + damage, 0);
    const ending = raid.endings.join(' and ') || 'running';
    if (total > maxHp || ending !== (total === maxHp ? 'won' : 'lost'))
      yield `raid: number ${number} is ${ending}, after ${total} damage to ${maxHp} HP`;
    if (ending === 'won') addDues(due, raid);
  }

  const stored = records.flatMap(({ events }) => events);
  const payments = new Set(
    stored.flatMap(({ stream, event }) =>
      event.type === 'ExchangeOpened' && opened.safeParse(event).success ? [partsOf(stream).id] : [],
    ),
  );
  for (const { stream, event } of payments.size > 0 ? stored : []) {
    const paid = 'gained' in event ? gain.safeParse(event).data : undefined;
    for (const { asset, quantity } of paid && payments.has(paid.exchange) ? paid.gained : [])
      count(due, `${partsOf(stream).id} ${asset}`, -quantity);
  }
  for (const [holding, short] of due)
    yield `raid: ${holding} was paid ${Math.abs(short)} too ${short > 0 ? 'few' : 'many'}`;
}
