import { wording } from '@fragua/gateway/chat';

const buff =
  (stat: string) =>
  (amount: string, time?: string): string =>
    `${stat} +${amount}${time ? ` durante ${time}` : ''}`;
const restores =
  (what: string) =>
  (amount: string, time?: string): string =>
    `Restaura ${amount} de ${what}${time ? ` a lo largo de ${time}` : ''}`;

const effects: Record<
  'heal' | 'heal_mana' | 'buff_attack' | 'buff_defense' | 'buff_speed' | 'teleport' | 'role',
  (amount: string, time?: string) => string
> = {
  heal: restores('vida'),
  heal_mana: restores('maná'),
  buff_attack: buff('Ataque'),
  buff_defense: buff('Defensa'),
  buff_speed: buff('Velocidad'),
  teleport: () => 'Te saca de un combate sin riesgo',
  role: (_, time) => `Te da un rol del servidor${time ? ` durante ${time}` : ''}`,
};

export const item = {
  item: wording({
    name: 'item',
    aliases: ['objeto'],
    summary: 'Explica un objeto: qué hace y dónde se consigue.',
    args: { item: ['objeto', 'Cuál; sin él, los lista todos'] },
    example: 'poción de vida',
  }),
  items: wording({
    name: 'objetos',
    summary: 'Lista los objetos que existen en este servidor.',
    args: {
      kind: ['filtro', 'Un tipo o una rareza'],
      tier: ['tier', 'Solo los de ese tier; se escribe t1, t2…'],
      page: ['página', 'Número de página'],
    },
    example: 'épico',
  }),
  listTitle: '📚 Objetos',
  pickOne: 'Ver un objeto',
  properties: 'Propiedades',
  skills: 'Habilidades',
  effects,
  worth: (goods: string): string => `Valor: ${goods}`,
  cooldown: (time: string): string => `Se puede usar cada ${time}`,
  tool: (type: string, tier: number): string => `Herramienta: ${type}, tier ${tier}. Se usa desde la bolsa`,
  durability: (points: string): string => `Durabilidad: ${points}`,
  level: (level: number): string => `Requiere nivel ${level}`,
  stack: (size: string): string => `Caben ${size} en un hueco`,
  recipe: (goods: string): string => `Receta: ${goods}`,
  smeltsInto: (product: string): string => `Se funde en ${product}`,
  loot: 'Al abrirlo',
  rolls: (rolls: number) => `Cada apertura tira ${rolls} veces; las probabilidades son por apertura.`,
  guarantee: (rarity: string, every: string) =>
    `Garantía: rareza «${rarity}» o mayor al menos una vez cada ${every} aperturas. Las probabilidades ya la incluyen.`,
  card: 'Carta',
  cardCost: (mana: number, deck: string) => `${mana} de maná · ${deck}`,
  cardGone: 'Su carta no se puede consultar ahora, o ya no existe.',
  sources: 'Dónde se consigue',
  inShop: (price: string): string => `🛒 En la tienda: ${price}`,
  inBundle: (bundle: string, price: string): string => `🛒 En la tienda, en el lote ${bundle}: ${price}`,
  droppedBy: (mob: string, chance: string, area?: string): string =>
    `⚔️ ${mob}${area ? `, en ${area}` : ''}: ${chance}`,
  gatheredAt: (area: string, level: number, tool: string | null, chance: string): string =>
    `🧺 Recolectando en ${area}, nivel ${level}${tool ? ` (${tool})` : ''}: ${chance}`,
  wonInRaid: (raid: string): string => `🏆 Al vencer en la incursión ${raid}`,
  craftCommand: 'craftear',
  crafted: (command: string): string => `🔨 Con ${command}`,
  smeltedFrom: (ore: string): string => `🔥 Fundiendo ${ore}`,
  foundIn: (chest: string, chance: string): string => `📦 Abriendo ${chest}: ${chance}`,
  mutatedFrom: (from: string, chance: string): string => `🧬 Mutando ${from}: ${chance}`,
  sourcesIncomplete: 'Puede haber más: una parte del juego no responde ahora mismo.',
  noSource: 'Ahora mismo, solo de manos de otro jugador o de quien administra.',
  retired: 'Está retirado: quien lo tiene lo conserva, pero ya no se consigue.',
  ingredientOf: 'Sirve para fabricar',
  footer: (key: string, held: string): string => `Clave: ${key} · Tienes ${held}`,
};
