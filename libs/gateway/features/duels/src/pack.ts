import { inventory, type ItemInput, match, MAX_LIST, MAX_NAME_LENGTH, type Rarity, refuse } from '@fragua/contracts';
import { type Card, titleOf } from '@fragua/engine';
import { arg, COLORS } from '@fragua/gateway/chat';
import { itemKeyOf } from '@fragua/kernel';
import { shortened } from './fitting';
import { chatCommand } from './texts';

const MAX_STEM = 36;
const PACK = { rolls: 3, guarantee: { rarity: 'rare', every: 5 } } as const;
const WEIGHTS: Readonly<Record<Rarity, number>> = {
  common: 24,
  uncommon: 12,
  rare: 5,
  epic: 2,
  legendary: 1,
  mythic: 1,
};

function rarityOf({ type, cost }: Card): Rarity {
  if (type === 'legend') return 'legendary';
  if (cost >= 6) return 'epic';
  if (cost >= 4) return 'rare';
  return cost === 3 ? 'uncommon' : 'common';
}

/** Makes only what is missing, so it can be run again when the deck grows, and it keeps an admin's edits. */
export const makePack = chatCommand({
  id: 'deck-pack',
  topic: 'admin',
  admin: true,
  right: 'content',
  args: { deck: arg.deck },
  wording: (t) => t.duels.built.commands.pack,
  async run(chat, { deck: name }) {
    const texts = chat.t.duels.built.pack;
    const found = await chat.ask(match.decks.get, { name });
    if (found.status === 'refused') return found;
    if (found.data.retired) return refuse('unknown_deck', { name, suggestions: [] });
    const { key: deck, definition } = found.data;
    const stem = [...deck.replace(/[^\p{L}\p{N}]+/gu, '_')].slice(0, MAX_STEM).join('');
    const packKey = `${texts.packKey}_${stem}`;
    const [known, earlier] = await Promise.all([
      chat.ask(inventory.collection, { player: chat.player, deck, limit: 500 }),
      chat.ask(inventory.items.get, { name: packKey }),
    ]);
    if (known.status === 'refused') return known;
    if (earlier.status === 'refused' && !['unknown_item', 'ambiguous'].includes(earlier.code)) return earlier;

    const cards = definition.cards.map((card) => {
      const row = known.data.rows.find((each) => each.card === card.id);
      const key = row ? itemKeyOf(row.item) : `${texts.cardKey}_${stem}_${card.id}`;
      const rarity = (row && chat.facts.items.get(key)?.rarity) ?? rarityOf(card);
      return { card, key, rarity, isNew: !row, retired: row?.retired };
    });
    const fresh = cards.filter(({ isNew }) => isNew);
    const edits: { definition: ItemInput; replaces: number }[] = fresh.map(({ card, key, rarity }) => ({
      definition: {
        key,
        name: card.name,
        description: card.description,
        type: 'card',
        rarity,
        icon: '🃏',
        metadata: { deck: definition.name, card: card.id },
      },
      replaces: 0,
    }));
    const lootOf = (some: typeof cards): { itemKey: string; qty: number; weight: number }[] =>
      some.map(({ key, rarity }) => ({ itemKey: key, qty: 1, weight: WEIGHTS[rarity] }));
    const pack = earlier.status === 'done' && earlier.data.key === packKey ? earlier.data : undefined;
    const listed = pack?.definition.metadata.loot;
    if (!pack) {
      const live = cards.filter(({ retired }) => !retired);
      const hasPrize = live.some(({ rarity }) => WEIGHTS[rarity] <= WEIGHTS[PACK.guarantee.rarity]);
      const metadata = { loot: lootOf(live), ...(hasPrize ? PACK : { rolls: PACK.rolls }) };
      const packName = shortened(texts.name(titleOf(definition)), MAX_NAME_LENGTH);
      edits.push({
        definition: { key: packKey, name: packName, type: 'consumable', icon: '🎴', metadata },
        replaces: 0,
      });
    } else if (!pack.retired && Array.isArray(listed) && fresh.length > 0) {
      const metadata = { ...pack.definition.metadata, loot: [...listed, ...lootOf(fresh)].slice(0, MAX_LIST) };
      edits.push({ definition: { ...pack.definition, metadata }, replaces: pack.revision });
    }
    return chat.answer(inventory.items.define, { edits }, () => ({
      text: texts.made(fresh.length, packKey),
      color: COLORS.good,
    }));
  },
});
