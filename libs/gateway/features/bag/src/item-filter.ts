import { ITEM_TYPES, type ItemType, type Rarity } from '@fragua/contracts';
import { arg, type Choices, optional } from '@fragua/gateway/chat';

export const TYPES: Choices<ItemType> = {
  consumable: ['consumibles', 'consumables', 'consumible'],
  material: ['materiales', 'materials'],
  equipment: ['equipo', 'equipment', 'equipamiento', 'gear'],
  key_item: ['clave', 'key', 'claves', 'keys', 'objeto_clave', 'objetos_clave'],
  currency: ['divisas', 'currencies', 'divisa', 'monedas'],
  card: ['cartas', 'cards', 'carta'],
};

const RARITIES: Choices<Rarity> = {
  common: ['común', 'common', 'comunes'],
  uncommon: ['infrecuente', 'uncommon', 'poco_común', 'poco_comunes'],
  rare: ['raro', 'rare', 'raros', 'rara', 'raras'],
  epic: ['épico', 'epic', 'épicos', 'épica', 'épicas'],
  legendary: ['legendario', 'legendary', 'legendarios', 'legendaria', 'legendarias'],
  mythic: ['mítico', 'mythic', 'míticos', 'mítica', 'míticas'],
};

const TIER = /^t(?:ier)?_?(\d{1,4})$/i;

/** A type or a rarity. */
export const itemKindArg = optional(arg.choice({ ...TYPES, ...RARITIES }));

/** A material's tier, written `t2`, so that it is not taken for a page. */
export const tierArg = optional({
  ...arg.number,
  looksLike: (word: string) => TIER.test(word),
  read: (text, chat) => arg.number.read(text.replace(TIER, '$1'), chat),
} satisfies typeof arg.number);

export function itemFilter(
  kind: ItemType | Rarity | undefined,
  tier: number | undefined,
): { type?: ItemType; rarity?: Rarity; tier?: number } {
  const type = ITEM_TYPES.find((candidate) => candidate === kind);
  return { type, rarity: type ? undefined : (kind as Rarity | undefined), tier };
}
