import { type Item, MAX_ITEM_SKILLS } from '@fragua/contracts';
import { RARITY_COLORS } from '@fragua/gateway/chat';
import { itemAsset } from '@fragua/kernel';
import type { Input, Touches } from '../description';
import { price } from '../inputs/goods';
import { line } from '../inputs/plain';
import { isTree, valueAt, withoutEmpty } from '../tree';

/** No field of the item: it is kept beside the draft, and saved as an offer. */
export const SHOP_PRICE: Input = { name: 'shopPrice', path: ['shopPrice'], notation: price };

export const itemTouches: Touches<Item> = {
  skills: {
    path: ['metadata', 'abilities'],
    max: MAX_ITEM_SKILLS,
    fits: { path: ['type'], among: ['equipment'] },
    inputs: [
      { name: 'skillMana', path: ['mana'], notation: line },
      { name: 'skillCooldown', path: ['cooldown'], notation: line },
    ],
  },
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
