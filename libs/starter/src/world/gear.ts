import type { GearSlot, ItemInput, MutationInput, Rarity } from '@fragua/contracts';

type Piece = (
  key: string,
  name: string,
  icon: string,
  worth: readonly [Rarity, number],
  description: string,
  metadata: ItemInput['metadata'],
) => ItemInput;

function worn(slot: GearSlot): Piece {
  return (key, name, icon, [rarity, coins], description, metadata) => ({
    key,
    name,
    description,
    type: 'equipment',
    rarity,
    value: { coins },
    icon,
    metadata: { slot, ...metadata },
  });
}

const weapon = worn('weapon');
const armor = worn('armor');
const accessory = worn('accessory');

export const gear: ItemInput[] = [
  weapon('daga', 'Daga de Aprendiz', '🔪', ['common', 50], 'Pela manzanas y, con ganas, trasgos.', {
    attack: 4,
    speed: 1,
    durability: 150,
  }),
  weapon('espada_cobre', 'Espada de Cobre', '🗡️', ['uncommon', 150], 'Tu primera obra. Está casi recta.', {
    attack: 8,
    durability: 200,
    level_req: 3,
    recipe: { lingote_cobre: 3, madera: 2 },
    crafting_time: 20,
  }),
  weapon('espada_hierro', 'Espada de Hierro', '⚔️', ['rare', 400], 'Sin adornos y sin excusas.', {
    attack: 15,
    durability: 300,
    level_req: 6,
    recipe: { lingote_hierro: 4, madera: 2, cuero: 1 },
    crafting_time: 60,
    success_rate: 0.95,
  }),
  weapon('espada_acero', 'Espada de Acero', '⚔️', ['rare', 1000], 'Canta al salir de la vaina.', {
    attack: 24,
    speed: 1,
    durability: 400,
    level_req: 10,
  }),
  weapon('hoja_plata', 'Hoja de Plata', '🌙', ['epic', 2200], 'Forjada con luna llena, por si acaso.', {
    attack: 36,
    speed: 2,
    durability: 500,
    level_req: 16,
    recipe: { lingote_plata: 6, lingote_acero: 1, seda_arana: 2 },
    crafting_time: 120,
    success_rate: 0.9,
  }),
  weapon('hoja_escarcha', 'Hoja de Escarcha', '🧊', ['epic', 6000], 'La herida se congela antes de doler.', {
    attack: 50,
    speed: 2,
    durability: 600,
    level_req: 22,
  }),
  weapon('lanza_tormenta', 'Lanza de Tormenta', '⚡', ['epic', 6500], 'Llega antes que el trueno.', {
    attack: 46,
    speed: 10,
    durability: 600,
    level_req: 22,
  }),
  weapon('mandoble_estelar', 'Mandoble Estelar', '🌠', ['epic', 10_000], 'Deja una estela en el aire. Pide un deseo.', {
    attack: 70,
    speed: 2,
    durability: 800,
    level_req: 31,
    recipe: { lingote_estelar: 4, obsidiana: 6, lingote_acero: 2 },
    crafting_time: 300,
  }),
  weapon(
    'martillo_primordial',
    'Martillo Primordial',
    '🔨',
    ['legendary', 35_000],
    'Con él se forjaron las montañas. No se mella.',
    { attack: 100, defense: 5, level_req: 34 },
  ),

  armor('jubon', 'Jubón de Viajero', '👕', ['common', 40], 'Más remiendo que jubón.', { defense: 1, durability: 150 }),
  armor('armadura_cuero', 'Armadura de Cuero', '🦺', ['uncommon', 130], 'Los lobos la miran con rencor.', {
    defense: 3,
    durability: 200,
    level_req: 2,
    recipe: { cuero: 3 },
    crafting_time: 20,
  }),
  armor('cota_hierro', 'Cota de Hierro', '⛓️', ['rare', 450], 'Tres mil anillas, cerradas una a una.', {
    defense: 7,
    durability: 300,
    level_req: 6,
    recipe: { lingote_hierro: 5, cuero: 1 },
    crafting_time: 60,
    success_rate: 0.95,
  }),
  armor('coraza_acero', 'Coraza de Acero', '🛡️', ['rare', 1000], 'Suena como una campana, pero aguanta.', {
    defense: 12,
    speed: -1,
    durability: 400,
    level_req: 11,
  }),
  armor('manto_nevado', 'Manto Nevado', '🧥', ['epic', 2000], 'Plata por dentro y ventisca por fuera.', {
    defense: 18,
    durability: 500,
    level_req: 16,
    recipe: { piel_nevada: 6, lingote_plata: 2, seda_arana: 2 },
    crafting_time: 120,
  }),
  armor(
    'armadura_escarcha',
    'Armadura de Escarcha',
    '🥶',
    ['epic', 5500],
    'Lo único que apetece llevar dentro de un volcán.',
    { defense: 26, durability: 600, level_req: 23 },
  ),
  armor('armadura_obsidiana', 'Armadura de Obsidiana', '🌑', ['epic', 8000], 'Tus enemigos se ven perder en ella.', {
    defense: 34,
    durability: 800,
    level_req: 31,
    recipe: { obsidiana: 12, lingote_estelar: 2, piel_nevada: 2 },
    crafting_time: 300,
  }),
  armor(
    'armadura_cuelebre',
    'Armadura de Cuélebre',
    '🐉',
    ['legendary', 24_000],
    'Las escamas se cierran solas tras cada golpe.',
    { defense: 44, speed: 2, level_req: 33 },
  ),

  accessory(
    'collar_colmillos',
    'Collar de Colmillos',
    '📿',
    ['uncommon', 160],
    'Un aviso para el resto de la manada.',
    { attack: 2, level_req: 2, recipe: { colmillo: 3, cuero: 1 } },
  ),
  accessory(
    'pata_gamusino',
    'Pata de Gamusino',
    '🍀',
    ['rare', 200],
    'La prueba de que existen. Se la dejó al salir corriendo.',
    { speed: 5, defense: 1 },
  ),
  accessory('anillo_capataz', 'Anillo del Capataz', '💍', ['rare', 700], 'Quien lo lleva nunca empuja la vagoneta.', {
    attack: 3,
    defense: 2,
    level_req: 8,
  }),
  accessory('amuleto_anjana', 'Amuleto de la Anjana', '🧿', ['epic', 2500], 'Alguien del bosque vela por ti, {user}.', {
    attack: 5,
    defense: 4,
    speed: 3,
    level_req: 15,
    recipe: { lingote_plata: 3, polvo_magico: 3, cristal_escarcha: 2 },
    crafting_time: 180,
    success_rate: 0.85,
  }),
  accessory(
    'corona_fragua',
    'Corona de la Fragua',
    '👑',
    ['mythic', 100_000],
    'Solo se ha visto en los cuentos. Y ahora, en tu cabeza.',
    { attack: 20, defense: 10, speed: 8, level_req: 35 },
  ),
];

export const mutations: MutationInput[] = [
  { from_item: 'daga', to_item: 'espada_cobre', requirements: { items: { lingote_cobre: 2 }, coins: 20, level: 3 } },
  {
    from_item: 'espada_hierro',
    to_item: 'espada_acero',
    requirements: { items: { lingote_acero: 2, polvo_magico: 1 }, coins: 300, level: 10 },
    success_rate: 0.85,
    keep_on_fail: true,
  },
  {
    from_item: 'cota_hierro',
    to_item: 'coraza_acero',
    requirements: { items: { lingote_acero: 2, seda_arana: 2 }, coins: 300, level: 11 },
    success_rate: 0.85,
    keep_on_fail: true,
  },
  {
    from_item: 'hoja_plata',
    to_item: 'hoja_escarcha',
    requirements: { items: { cristal_escarcha: 4, polvo_magico: 1 }, coins: 2000, level: 22 },
    success_rate: 0.8,
    keep_on_fail: true,
  },
  {
    from_item: 'hoja_plata',
    to_item: 'lanza_tormenta',
    requirements: { items: { pluma_tormenta: 1, madera: 5 }, coins: 1500, level: 22 },
    success_rate: 0.7,
    keep_on_fail: false,
  },
  {
    from_item: 'manto_nevado',
    to_item: 'armadura_escarcha',
    requirements: { items: { cristal_escarcha: 4, lingote_plata: 3 }, coins: 2000, level: 23 },
    success_rate: 0.8,
    keep_on_fail: true,
  },
  {
    from_item: 'armadura_obsidiana',
    to_item: 'armadura_cuelebre',
    requirements: { items: { escama_dragon: 3 }, coins: 8000, level: 33 },
    success_rate: 0.75,
    keep_on_fail: true,
  },
  {
    from_item: 'mandoble_estelar',
    to_item: 'martillo_primordial',
    requirements: { items: { ascua_eterna: 1, lingote_estelar: 2 }, coins: 15_000, level: 34 },
  },
];
