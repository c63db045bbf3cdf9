import type { ItemInput } from '@fragua/contracts';
import { itemWriter } from './item-writer';

const consumable = itemWriter('consumable');

export const potions: ItemInput[] = [
  consumable('pan', 'Hogaza de Pan', '🍞', ['common', 10], 'Recupera 25 de vida. De ayer, pero alimenta.', {
    effect: 'heal',
    amount: 25,
  }),
  consumable(
    'fabada',
    'Fabada del Minero',
    '🍲',
    ['common', 70],
    'Recupera 240 de vida a lo largo de un minuto. No admite prisas.',
    { effect: 'heal', amount: 240, duration: 60, cooldown: 60 },
  ),
  consumable(
    'pocion_vida',
    'Poción de Vida',
    '🧪',
    ['common', 30],
    'Recupera 60 de vida. Te quedan {item.count}, {user}.',
    { effect: 'heal', amount: 60, recipe: { hierba_curativa: 1, gelatina: 1 } },
  ),
  consumable('pocion_vida_grande', 'Poción de Vida Grande', '🍷', ['uncommon', 110], 'Recupera 160 de vida.', {
    effect: 'heal',
    amount: 160,
    cooldown: 10,
    recipe: { pocion_vida: 2, gelatina: 1 },
    crafting_time: 10,
    level_req: 6,
  }),
  consumable('elixir_anjana', 'Elixir de la Anjana', '💖', ['rare', 400], 'Recupera 400 de vida y huele a primavera.', {
    effect: 'heal',
    amount: 400,
    cooldown: 30,
    recipe: { pocion_vida_grande: 1, polvo_magico: 1 },
    crafting_time: 30,
    level_req: 16,
  }),
  consumable('pocion_mana', 'Poción de Maná', '🔵', ['common', 40], 'Recupera 30 de maná: tres habilidades más.', {
    effect: 'heal_mana',
    amount: 30,
    recipe: { gelatina: 3 },
  }),
  consumable('tonico_fuerza', 'Tónico de Jabalí', '💪', ['uncommon', 80], '+6 de ataque durante cinco minutos.', {
    effect: 'buff_attack',
    amount: 6,
    duration: 300,
    recipe: { colmillo: 1, hierba_curativa: 2 },
  }),
  consumable(
    'tonico_piedra',
    'Tónico de Piedra',
    '🗿',
    ['uncommon', 120],
    '+6 de defensa durante cinco minutos. Sabe a lo que parece.',
    { effect: 'buff_defense', amount: 6, duration: 300, recipe: { hierro_crudo: 2, gelatina: 2 }, level_req: 6 },
  ),
  consumable(
    'tonico_viento',
    'Tónico de Cierzo',
    '💨',
    ['common', 60],
    '+8 de velocidad durante diez minutos: pega primero o corre más.',
    { effect: 'buff_speed', amount: 8, duration: 600 },
  ),
  consumable(
    'queimada',
    'Queimada',
    '🍵',
    ['rare', 600],
    '+25 de ataque durante cinco minutos. El conjuro va incluido.',
    { effect: 'buff_attack', amount: 25, duration: 300, cooldown: 300 },
  ),
  consumable(
    'pergamino_regreso',
    'Pergamino de Regreso',
    '📜',
    ['common', 45],
    'Te saca de cualquier combate sin un rasguño más.',
    { effect: 'teleport', cooldown: 60 },
  ),
];

export const chests: ItemInput[] = [
  consumable(
    'zurron_trasgo',
    'Zurrón de Trasgo',
    '👝',
    ['uncommon', 50],
    'Ábrelo: nada de lo que lleva dentro era suyo.',
    {
      loot: { pan: 4, cobre_crudo: 4, pocion_vida: 2, bellota_dorada: 3, tonico_viento: 1 },
    },
  ),
  consumable('cofre_minero', 'Cofre del Minero', '🧰', ['rare', 250], 'La paga de alguien que salió corriendo.', {
    loot: [
      { itemKey: 'lingote_hierro', qty: 3, weight: 40 },
      { itemKey: 'polvo_magico', qty: 1, weight: 28 },
      { itemKey: 'lingote_acero', qty: 2, weight: 26 },
      { itemKey: 'amuleto_anjana', qty: 1, weight: 6 },
    ],
  }),
  consumable('arcon_helado', 'Arcón Helado', '🧊', ['rare', 900], 'Hay que abrirlo con guantes.', {
    loot: {
      coins: { min: 200, max: 500 },
      items: {
        plata_cruda: { chance: 0.8, min: 2, max: 4 },
        cristal_escarcha: { chance: 0.3, min: 1, max: 2 },
        elixir_anjana: { chance: 0.25 },
        pluma_tormenta: { chance: 0.1 },
      },
    },
  }),
  consumable('tesoro_cuelebre', 'Tesoro del Cuélebre', '👑', ['epic', 5000], 'Siglos de avaricia en una sola caja.', {
    loot: {
      coins: { min: 2000, max: 4000 },
      gems: { min: 1, max: 3 },
      items: {
        mineral_estelar: { chance: 0.3, min: 2, max: 3 },
        escama_dragon: { chance: 0.1 },
        ascua_eterna: { chance: 0.03 },
        corona_fragua: { chance: 0.008 },
      },
    },
  }),
];

export const tokens: ItemInput[] = [
  {
    key: 'bellota_dorada',
    name: 'Bellota Dorada',
    description: 'La moneda del bosque. En la tienda hay quien no acepta otra.',
    type: 'currency',
    maxStack: 9999,
    value: { coins: 10 },
    icon: '🌰',
  },
  {
    key: 'sello_gremio',
    name: 'Sello del Gremio',
    description: 'El gremio de herreros de {guild} lo paga por cada amenaza menos.',
    type: 'currency',
    maxStack: 9999,
    value: { coins: 40 },
    icon: '🔰',
  },
];

export const relics: ItemInput[] = [
  {
    key: 'farol_minero',
    name: 'Farol del Minero',
    description: 'El Ojáncano lo usaba de pendiente. Sin él nadie baja a Hondonegro.',
    type: 'key_item',
    rarity: 'rare',
    icon: '🏮',
  },
  {
    key: 'cuerno_ventisca',
    name: 'Cuerno de la Ventisca',
    description: 'Un soplido y el paso de los picos se despeja.',
    type: 'key_item',
    rarity: 'rare',
    icon: '📯',
  },
  {
    key: 'llave_fragua',
    name: 'Llave de la Fragua',
    description: 'Abre la puerta del volcán. Quema un poco.',
    type: 'key_item',
    rarity: 'epic',
    icon: '🗝️',
  },
  {
    key: 'llama_primera',
    name: 'La Llama Primera',
    description: '{user} devolvió el fuego a {guild}. Se contará durante generaciones.',
    type: 'key_item',
    rarity: 'legendary',
    icon: '🏆',
  },
];
