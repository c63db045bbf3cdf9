import { wording } from '@fragua/gateway/chat';

export const waits = {
  waits: wording({
    name: 'esperas',
    aliases: ['tiempos', 'cd'],
    summary: 'Muestra cuánto te falta para cada cosa.',
    args: { page: ['página', 'Número de página'] },
  }),
  title: '⏳ Tus esperas',
  plain: {
    daily: '🎁 Recompensa diaria',
    explore: '🧭 Explorar',
    hp: '❤️ Vida al máximo',
    mana: '🔷 Maná al máximo',
    transfers: '🔒 Enviar a otras personas',
  },
  at: {
    gather: (area: string, level: number): string => `🧺 Recolectar en ${area}, nivel ${level}`,
    boss: (area: string, level: number): string => `👑 Jefe de ${area}, nivel ${level}`,
  },
  raid: (raid: string): string => `⚔️ Atacar en la incursión ${raid}`,
  income: (name: string): string => `💰 Sueldo: ${name}`,
  item: (item: string): string => `Usar ${item}`,
  job: (job: number, goods: string): string => `🔨 Trabajo ${job}, ${goods}`,
  allowance: { coins: '📤 Enviar más dinero', items: '📤 Enviar más objetos' },
  atLevel: (level: number): string => `llegar al nivel ${level}`,
  ready: '¡ya!',
  nothingElse: 'Para todo lo demás no tienes que esperar.',
  sources: {
    daily: 'la recompensa diaria',
    income: 'los sueldos',
    character: 'tu personaje',
    jobs: 'el taller',
    transfers: 'tus envíos',
  },
  missing: (parts: string): string => `Una parte del juego no responde, así que ahora no sé nada sobre ${parts}.`,
  claim: 'Cobrar la diaria',
  collect: 'Cobrar el sueldo',
  refresh: 'Actualizar',
};
