import type { ItemInput, ItemType, Rarity } from '@fragua/contracts';

type ItemWriter = (
  names: Pick<ItemInput, 'key' | 'name' | 'description'>,
  icon: string,
  worth: readonly [rarity: Rarity, coins: number],
  metadata: ItemInput['metadata'],
) => ItemInput;

/** A short way to write items of one type, which share some metadata. */
export function itemWriter(type: ItemType, shared: ItemInput['metadata'] = {}): ItemWriter {
  return (names, icon, [rarity, coins], metadata) => ({
    ...names,
    type,
    rarity,
    value: { coins },
    icon,
    metadata: { ...shared, ...metadata },
  });
}
