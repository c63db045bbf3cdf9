import type { Bench } from './form/context';

const NAMED_KINDS = ['area', 'item', 'quest', 'achievement'] as const;

export type NameOf = (kind: (typeof NAMED_KINDS)[number], key: string) => string;

/** For the keys in a forecast. What the guild does not have yet goes by its key, and namesakes are told apart by theirs. */
export async function readNames(bench: Bench): Promise<NameOf> {
  const lists = await Promise.all(NAMED_KINDS.map(bench.entries));
  const names = new Map(
    lists.flatMap((list, at) =>
      [...Map.groupBy(list, ({ name }) => name)].flatMap(([name, alike]) =>
        alike.map(({ key }) => [`${NAMED_KINDS[at]} ${key}`, alike.length > 1 ? `${name} (${key})` : name] as const),
      ),
    ),
  );
  return (kind, key) => names.get(`${kind} ${key}`) ?? key;
}
