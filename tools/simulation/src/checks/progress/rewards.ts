import { z } from 'zod';
import type { GuildLog } from '../log';
import type { Announced } from './deeds';
import type { Edition, Editions, Hand } from './editions';
import type { Recount } from './recount';

const earned = z.object({ player: z.string(), for: z.string(), key: z.string() });
const change = z.object({ section: z.string(), entries: z.array(z.object({ key: z.string(), retired: z.boolean() })) });

/** What the recount allows one player for one quest or achievement. */
export interface Due {
  readonly cause: 'quest' | 'achievement';
  readonly key: string;
  readonly least: number;
  readonly most: number;
  /** Those whose rewards it may pay. */
  readonly editions: readonly Edition[];
}

export function* questsDue(recount: Recount, quests: Editions, hands: readonly Hand[]): Generator<Due> {
  for (const [key, [first]] of quests) {
    const isDealt = first?.type === 'daily' || first?.type === 'weekly';
    const goes = isDealt ? hands.filter(({ keys }) => keys.includes(key)) : [undefined];
    const may = goes.map((hand) => recount.finished(key, 'most', hand)).filter(({ length }) => length > 0);
    const least = goes.filter((hand) => recount.finished(key, 'least', hand).length > 0).length;
    yield { cause: 'quest', key, least, most: may.length, editions: may.flat() };
  }
}

export function* achievementsDue(recount: Recount, achievements: Editions): Generator<Due> {
  for (const [key, all] of achievements) {
    const editions = all.filter(
      ({ retired, goals }) => !retired && goals.every((goal) => recount.lifetime(goal) >= goal.count),
    );
    const least = Number(editions.some((edition) => edition === all.at(-1)));
    yield { cause: 'achievement', key, least, most: Math.min(1, editions.length), editions };
  }
}

/** What wallets, bags and characters really gained from quests and achievements, and what was announced of it. */
export class Payments {
  private readonly paid: { name: string; net: ReadonlyMap<string, number> }[] = [];
  private readonly told: string[] = [];
  /** An item is left out of a reward while it is retired. */
  private readonly onceRetired = new Set<string>();

  constructor(log: GuildLog, announced: readonly Announced[]) {
    const nameOf = (data: unknown): string => Object.values(earned.parse(data)).join(' ');
    for (const { cause, terms, net } of log.exchanges.values())
      if (cause === 'quest' || cause === 'achievement')
        this.paid.push({
          name: nameOf(terms),
          net: new Map([...net].map(([holding, by]) => [holding.split(' ')[1] ?? '', by])),
        });
    for (const { type, data } of announced) {
      if (type === 'reward_earned') this.told.push(nameOf(data));
      const changed = type === 'content_changed' ? change.parse(data) : undefined;
      if (changed?.section === 'items')
        for (const { key, retired } of changed.entries) if (retired) this.onceRetired.add(`item:${key}`);
    }
  }

  times(player: string, { cause, key }: Pick<Due, 'cause' | 'key'>): number {
    return this.paid.filter(({ name }) => name === `${player} ${cause} ${key}`).length;
  }

  *faults(player: string, due: Due): Generator<string> {
    const { cause, key, least, most, editions } = due;
    const name = `${player} ${cause} ${key}`;
    const times = this.times(player, due);
    const what = `${player} was paid the ${cause} ${key}`;
    if (times < least) yield `reward: ${what} ${times} times, which is too few: the log makes it ${least}`;
    if (times > most) yield `reward: ${what} ${times} times, which is too many: the log makes it ${most}`;
    const told = this.told.filter((each) => each === name).length;
    if (told !== times) yield `reward: ${what} ${times} times, and told so ${told} times`;
    for (const { net } of this.paid.filter((payment) => payment.name === name))
      if (most > 0 && !editions.some((edition) => this.isRewardOf(edition, net)))
        yield `reward: ${what} with ${JSON.stringify([...net])}, which no revision that they finished gives`;
  }

  private isRewardOf({ rewards: { items, ...rest } }: Edition, net: ReadonlyMap<string, number>): boolean {
    const named = Object.entries(items).map(([key, quantity]) => [`item:${key}`, quantity] as const);
    const given = new Map([...Object.entries(rest), ...named]);
    return [...given.keys(), ...net.keys()].every(
      (asset) => (net.get(asset) ?? 0) === given.get(asset) || (!net.has(asset) && this.onceRetired.has(asset)),
    );
  }
}
