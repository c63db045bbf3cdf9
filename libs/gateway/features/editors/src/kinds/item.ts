import type { Item } from '@fragua/contracts';
import { RARITY_COLORS } from '@fragua/gateway/chat';
import { itemAsset } from '@fragua/kernel';
import type { Touches } from '../description';
import { isTree, valueAt, withoutEmpty } from '../tree';

export const itemTouches: Touches<Item> = {
  hasRole: (tree) => valueAt(tree, ['metadata', 'effect']) === 'role',
  adopt: (tree) =>
    isTree(tree['metadata']) ? { ...tree, metadata: withoutEmpty(tree['metadata'], ['tool', 'guarantee']) } : tree,
  headline({ say, facts }, { key, name, description: text, icon, type, rarity, value }) {
    // Templates then read the draft, and not what is stored.
    const held = facts.items.get(key)?.held ?? 0;
    facts.items.set(key, { key, name, icon, type, rarity, value: value.coins, retired: false, held });
    return { title: say.asset(itemAsset(key)), text: say.template(text, itemAsset(key)), color: RARITY_COLORS[rarity] };
  },
};
