import { dropTableSchema, type ItemInput, type MobInput, type OfferInput } from '@fragua/contracts';
import { type CardRarity, type CardSet, cardSets, type Collectible, FIRST_ID } from '../sets';
import { named, type Texts } from '../texts';
import { itemWriter } from './item-writer';

const card = itemWriter('card');
const pack = itemWriter('consumable', { rolls: 3, guarantee: { rarity: 'epic', every: 10 } });

/** A card sells for little, so that what packs take out of the economy stays out. */
const BY_RARITY: Readonly<Record<CardRarity, { weight: number; coins: number }>> = {
  common: { weight: 24, coins: 20 },
  uncommon: { weight: 12, coins: 50 },
  rare: { weight: 6, coins: 150 },
  epic: { weight: 3, coins: 400 },
  legendary: { weight: 1, coins: 1000 },
};

/** They follow what a player earns in each set's area. */
const PACK_PRICES: Readonly<Record<CardSet['key'], number>> = {
  susurros: 1000,
  hondonegro: 2500,
  cumbres: 6000,
  brasas: 10_000,
};
const PACK_VALUE = 1000;

const DROPS: Partial<Readonly<Record<keyof Texts['mobs'], readonly [card: Collectible, chance: number]>>> = {
  limo_musgo: ['limo_pegajoso', 0.04],
  trasgo: ['trasgo_burlon', 0.04],
  lobo_gris: ['loba_madre', 0.01],
  gamusino: ['gamusino_esquivo', 0.05],
  ojancano: ['ojancano_furioso', 0.05],
  minero_esqueleto: ['picador', 0.04],
  arana: ['tejedora', 0.02],
  golem_escoria: ['golem_de_ganga', 0.01],
  capataz: ['veta_madre', 0.1],
  tarasca: ['tarasca_hambrienta', 0.05],
  bandolero: ['hondero', 0.04],
  anima: ['anima_en_pena', 0.02],
  trol_hielo: ['trol_del_nevero', 0.02],
  grifo: ['grifo_real', 0.01],
  basajaun: ['avalancha', 0.1],
  nuberu: ['nuberu_errante', 0.02],
  salamandra: ['triton_de_lava', 0.04],
  diablillo: ['diablillo_torpe', 0.04],
  cria_cuelebre: ['cuelebre_recien_nacido', 0.01],
  herrero_ceniza: ['forjador_de_ceniza', 0.02],
  cuelebre: ['cuelebre_anciano', 0.05],
};

const cardKey = (key: string): string => `carta_${key}`;

/** Each set's cards, and then its pack. */
export function cardItems(t: Texts): ItemInput[] {
  return cardSets(t).flatMap(({ key: set, name: deck, cards }) => {
    const entries = Object.entries(cards);
    const loot = entries.map(([key, [rarity]]) => ({ itemKey: cardKey(key), weight: BY_RARITY[rarity].weight }));
    return [
      ...entries.map(([key, [rarity, { name, description }]], place) =>
        card({ key: cardKey(key), name, description }, '🃏', [rarity, BY_RARITY[rarity].coins], {
          deck,
          card: FIRST_ID + place,
        }),
      ),
      pack(named(t.packs, `sobre_${set}`), '🎴', ['epic', PACK_VALUE], { loot }),
    ];
  });
}

export const packOffers: OfferInput[] = Object.entries(PACK_PRICES).map(([set, coins]) => ({
  itemKey: `sobre_${set}`,
  price: { coins },
}));

/** The mob, with the card that pictures it or its lair in its table of drops. */
export function withCardDrop(mob: MobInput): MobInput {
  const [, drop] = Object.entries(DROPS).find(([key]) => key === mob.key) ?? [];
  if (!drop) return mob;
  const table = dropTableSchema.parse(mob.drops);
  return { ...mob, drops: { ...table, items: { ...table.items, [cardKey(drop[0])]: { chance: drop[1] } } } };
}
