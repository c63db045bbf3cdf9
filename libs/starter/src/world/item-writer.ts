import type { ItemInput, ItemType, Rarity } from '@fragua/contracts';

type ItemWriter = (
  key: string,
  name: string,
  icon: string,
  worth: readonly [rarity: Rarity, coins: number],
  description: string,
  metadata: ItemInput['metadata'],
) => ItemInput;

/** A short way to write items of one type, which share some metadata. */
export function itemWriter(type: ItemType, shared: ItemInput['metadata'] = {}): ItemWriter {
  return (key, name, icon, [rarity, coins], description, metadata) => ({
    key,
    name,
    description,
    type,
    rarity,
    value: { coins },
    icon,
    metadata: { ...shared, ...metadata },
  });
}
