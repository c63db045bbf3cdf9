import { z } from 'zod';
import { count } from '../records';

// The recount imports neither the service nor its contracts, so that a fault in them cannot hide itself here.

/** A public event, from any service's log. */
export interface Announced {
  readonly type: string;
  readonly at: number;
  readonly data: unknown;
}

/** What one event tells of a player: units by `verb:target`, where `verb:` counts every target. */
export interface Feat {
  readonly player: string;
  readonly at: number;
  readonly units: ReadonlyMap<string, number>;
}

const lots = z.array(z.object({ asset: z.string(), quantity: z.number() })).default([]);
const text = z.string().default('');
const fields = z.object({
  ...{ player: text, mob: text, area: text, item: text, kind: text, product: text, to: text, outcome: text },
  ...{ goods: lots, rewards: lots, received: lots, sold: lots, opened: lots, loot: lots },
  raid: text,
  tags: z.array(z.string()).default([]),
  winner: z.string().nullish(),
  uncounted: z.unknown().optional(),
  made: z.number().default(0),
  level: z.union([z.number(), z.string()]).default(0),
  from: z.union([z.number(), z.string()]).default(0),
});
type Fields = z.infer<typeof fields>;
type Line = readonly [verb: string, units: number, ...targets: string[]];

const keyOf = (asset: string): string => asset.replace(/^item:/, '');
const each = (verb: string, goods: Fields['goods']): Line[] =>
  goods.filter(({ asset }) => asset.startsWith('item:')).map(({ asset, quantity }) => [verb, quantity, keyOf(asset)]);
const coins = (goods: Fields['goods']): Line[] =>
  goods.filter(({ asset }) => asset === 'coins').map(({ quantity }) => ['earn', quantity]);
const made = ({ kind, made: units, product }: Fields): Line[] => [[kind, units, keyOf(product)]];

const READINGS: Readonly<Record<string, (data: Fields) => Line[]>> = {
  mob_defeated: ({ mob, tags, rewards }) => [['defeat', 1, mob, ...tags], ...coins(rewards)],
  raid_won: ({ raid }) => [['raid', 1, raid]],
  resource_gathered: ({ goods }) => [...each('gather', goods), ...coins(goods)],
  chest_opened: ({ opened, loot }) => [...each('open', opened), ...coins(loot)],
  income_claimed: ({ goods }) => coins(goods),
  daily_claimed: ({ goods }) => [['daily', 1], ...coins(goods)],
  purchase_made: ({ received }) => each('buy', received),
  sale_made: ({ sold }) => each('sell', sold),
  batch_made: made,
  job_finished: made,
  mutation_tried: ({ outcome, to }) => (outcome === 'mutated' ? [['mutate', 1, keyOf(to)]] : []),
  item_used: ({ item }) => [['use', 1, keyOf(item)]],
  gear_equipped: ({ item }) => [['equip', 1, keyOf(item)]],
  match_ended: ({ level, winner, uncounted }) =>
    winner && winner !== 'bot' && level !== 'easy' && !uncounted ? [['duel_win', 1]] : [],
  level_cleared: ({ area }) => [['clear', 1, area]],
  level_reached: ({ level, from }) => [['level', Number(level) - Number(from)]],
};

/** The earliest first. */
export function featsIn(announced: readonly Announced[]): Feat[] {
  const feats = announced.flatMap(({ type, at, data }): Feat[] => {
    const read = READINGS[type];
    if (!read) return [];
    const told = fields.parse(data);
    const units = new Map<string, number>();
    for (const [verb, amount, ...targets] of read(told))
      for (const target of new Set(['', ...targets])) count(units, `${verb}:${target.toLowerCase()}`, amount);
    return units.size > 0 ? [{ player: told.winner ?? told.player, at, units }] : [];
  });
  return feats.sort((a, b) => a.at - b.at);
}
