import type { Phrasing } from '../../phrasing';
import type { Units } from '../units';
import { topicNames } from './topics';

const units: Units = {
  coins: ['moneda', 'monedas'],
  gems: ['gema', 'gemas'],
  xp: ['XP', 'XP'],
  drops: 'botín',
  tools: { pickaxe: 'pico', rod: 'caña', axe: 'hacha' },
  leastTier: (tool, tier) => `${tool} de tier ${tier} o más`,
  nothing: 'nada',
  someone: 'alguien',
};

export const general = {
  units,
  paging: {
    previous: '◀ Anterior',
    next: 'Siguiente ▶',
    pageOf: (page: number, pages?: number): string => (pages ? `Página ${page} de ${pages}` : `Página ${page}`),
  },
  itemTypes: {
    consumable: 'Consumible',
    material: 'Material',
    equipment: 'Equipo',
    key_item: 'Objeto clave',
    currency: 'Divisa',
    card: 'Carta',
  },
  rarities: {
    common: 'Común',
    uncommon: 'Poco común',
    rare: 'Raro',
    epic: 'Épico',
    legendary: 'Legendario',
    mythic: 'Mítico',
  },
  slots: { weapon: 'Arma', armor: 'Armadura', accessory: 'Accesorio' },
  stats: { hp: 'Vida', mana: 'Maná', attack: 'Ataque', defense: 'Defensa', speed: 'Velocidad' },
  free: 'Gratis',
  topicNames,
  pending: '⏳ Tu orden está tardando más de lo normal. No la repitas: no se pierde nada y no se aplicará dos veces.',
  usage: (usage: string): string => `Uso: ${usage}`,
  longReason: (most: number): { path: string; message: string } => ({
    path: 'motivo',
    message: `admite hasta ${most} caracteres`,
  }),
  severalReadings: 'Eso se puede leer de varias maneras. Elige una, o pon el nombre entre comillas.',
  retiredItem: (name: string): string =>
    `${name} está retirado: quien lo tiene lo conserva, pero ya no se puede conseguir.`,
  undefinedItem: (key: string, say: Phrasing): string =>
    `Eso depende del objeto «${key}», que aún no existe en este servidor. Quien administra puede crearlo con ${say.command(`item-crear ${key}`)}.`,
  wearingIt: (name: string, say: Phrasing): string =>
    `Lo que llevas puesto no cuenta: quítate antes ${name} con ${say.command('desequipar')}.`,
  refusedAs: (code: string): string => `No se ha podido hacer (${code}).`,
};
