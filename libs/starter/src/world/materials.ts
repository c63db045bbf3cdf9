import type { ItemInput } from '@fragua/contracts';
import { itemWriter } from './item-writer';

const material = itemWriter('material');

export const materials: ItemInput[] = [
  material('madera', 'Madera de Roble', '🪵', ['common', 10], 'Para mangos, astas y hogueras.', {
    tier: 1,
    craftable: true,
  }),
  material(
    'hierba_curativa',
    'Hierba Curativa',
    '🌿',
    ['common', 10],
    'Amarga como ella sola, pero cierra cualquier rasguño.',
    { tier: 1, craftable: true },
  ),
  material('gelatina', 'Gelatina de Musgo', '🟢', ['common', 10], 'Espesa las pociones. Mejor no preguntar más.', {
    tier: 1,
    craftable: true,
  }),
  material(
    'piel_lobo',
    'Piel de Lobo',
    '🐾',
    ['common', 14],
    '{user}, con dos de estas sale un buen cuero. Llevas {item.count}.',
    { tier: 1, craftable: true },
  ),
  material('cuero', 'Cuero Curtido', '🟤', ['common', 36], 'Flexible, resistente y casi sin olor.', {
    tier: 1,
    recipe: { piel_lobo: 2 },
  }),
  material('colmillo', 'Colmillo', '🦷', ['uncommon', 50], 'Su dueño ya no lo necesita.', { tier: 1, craftable: true }),
  material('carbon', 'Carbón', '⚫', ['common', 10], 'El combustible de toda fundición.', { tier: 1, craftable: true }),
  material(
    'cobre_crudo',
    'Cobre en Bruto',
    '🟠',
    ['common', 12],
    'Los trasgos lo coleccionan porque brilla. Fúndelo con carbón.',
    { tier: 1, smeltable: true, smelts_into: 'lingote_cobre', smelting_time: 10, fuel_cost: 1 },
  ),
  material('lingote_cobre', 'Lingote de Cobre', '🟧', ['common', 36], 'El primer lingote de todo aprendiz.', {
    tier: 1,
    craftable: true,
  }),

  material('hierro_crudo', 'Hierro en Bruto', '🪨', ['common', 30], 'Recién arrancado de Hondonegro.', {
    tier: 2,
    smeltable: true,
    smelts_into: 'lingote_hierro',
    smelting_time: 20,
    fuel_cost: 1,
  }),
  material('lingote_hierro', 'Lingote de Hierro', '🔩', ['uncommon', 70], 'Pesado y honrado.', {
    tier: 2,
    craftable: true,
  }),
  material('lingote_acero', 'Lingote de Acero', '⚙️', ['rare', 200], 'Hierro, carbón y paciencia.', {
    tier: 2,
    recipe: { lingote_hierro: 2, carbon: 2 },
    crafting_time: 30,
  }),
  material('seda_arana', 'Seda de Araña', '🕸️', ['uncommon', 80], 'Un solo hilo aguanta una vagoneta llena.', {
    tier: 2,
    craftable: true,
  }),
  material('polvo_magico', 'Polvo Mágico', '✨', ['rare', 250], 'Convence al metal de que puede ser algo mejor.', {
    tier: 2,
    craftable: true,
  }),

  material('plata_cruda', 'Plata en Bruto', '⚪', ['common', 100], 'Aparece bajo el hielo tras cada alud.', {
    tier: 3,
    smeltable: true,
    smelts_into: 'lingote_plata',
    smelting_time: 40,
    fuel_cost: 2,
  }),
  material('lingote_plata', 'Lingote de Plata', '🥈', ['rare', 220], 'Las ánimas no soportan su brillo.', {
    tier: 3,
    craftable: true,
  }),
  material('piel_nevada', 'Piel Nevada', '🧶', ['uncommon', 150], 'Abriga tanto que la nieve no se atreve a posarse.', {
    tier: 3,
    craftable: true,
  }),
  material('cristal_escarcha', 'Cristal de Escarcha', '❄️', ['rare', 500], 'No se derrite ni dentro del horno.', {
    tier: 3,
    craftable: true,
  }),
  material('pluma_tormenta', 'Pluma de Tormenta', '🪶', ['epic', 1500], 'Si la acercas al oído, truena.', {
    tier: 3,
    craftable: true,
  }),

  material('obsidiana', 'Obsidiana', '🖤', ['uncommon', 250], 'Vidrio de volcán. Corta con solo mirarla.', {
    tier: 4,
    craftable: true,
  }),
  material(
    'mineral_estelar',
    'Mineral Estelar',
    '☄️',
    ['rare', 800],
    'Cayó del cielo la noche en que se encendió la Fragua.',
    { tier: 4, smeltable: true, smelts_into: 'lingote_estelar', smelting_time: 90, fuel_cost: 5 },
  ),
  material('lingote_estelar', 'Lingote Estelar', '🌟', ['epic', 1500], 'Sigue tibio, y seguirá así mil años.', {
    tier: 4,
    craftable: true,
  }),
  material(
    'escama_dragon',
    'Escama de Cuélebre',
    '🐲',
    ['epic', 4000],
    'Del tamaño de un escudo y bastante más dura.',
    { tier: 4, craftable: true },
  ),
  material(
    'ascua_eterna',
    'Ascua Eterna',
    '🔥',
    ['legendary', 12_000],
    'Una chispa del primer fuego, que nunca se apagó.',
    { tier: 4, craftable: true },
  ),
];
