import { type Phrasing, wording } from '@fragua/gateway/chat';

export const character = {
  profile: wording({
    name: 'perfil',
    summary: 'Muestra el nivel, la vida, los atributos y el equipo de un personaje.',
    args: { player: ['jugador', 'De quién; por defecto, el tuyo'] },
  }),
  use: wording({
    name: 'usar',
    summary: 'Gasta un consumible. En combate ocupa tu golpe.',
    args: { item: ['objeto', 'Qué usas'] },
    example: 'poción de vida',
  }),
  equip: wording({
    name: 'equipar',
    summary: 'Te pone un arma, una armadura o un accesorio de tu bolsa.',
    args: { item: ['objeto', 'Qué te pones; si tienes varias copias, la menos gastada'] },
    example: 'daga',
  }),
  unequip: wording({
    name: 'desequipar',
    summary: 'Devuelve a tu bolsa algo que llevas puesto.',
    args: { item: ['objeto', 'Su nombre, o «arma», «armadura» o «accesorio»'] },
    example: 'arma',
  }),
  repair: wording({
    name: 'reparar',
    summary: 'Devuelve la durabilidad a tu equipo a cambio de monedas.',
    args: { item: ['objeto', 'Su nombre, o «arma» o «armadura»; por defecto, todo lo que llevas puesto'] },
    example: 'arma',
  }),
  title: (name: string, level: string): string => `👤 ${name} · Nivel ${level}`,
  experience: 'Experiencia',
  totalXp: (xp: string): string => `${xp} XP en total`,
  duelRating: (rating: number): string => `🃏 Puntuación en duelos: ${rating}`,
  equipment: 'Equipo',
  emptySlot: 'nada',
  durability: (left: string, max: string): string => `durabilidad ${left}/${max}`,
  broken: 'sin durabilidad: no da nada',
  boons: 'Efectos activos',
  boon: (change: string, time: string): string => `${change}, quedan ${time}`,
  owedRoles: (count: number): string =>
    `🎖️ Roles de Discord pendientes de entrega: ${count}. Se reintenta hasta que lleguen.`,
  fighting: (mob: string, place: string): string => `⚔️ En combate con ${mob} (${place}).`,
  backToFight: '⚔️ Volver al combate',
  repairAll: (cost: string): string => `🔧 Reparar (${cost})`,
  used: (item: string): string => `Usas ${item}.`,
  restored: (amount: string, stat: 'hp' | 'mana'): string =>
    `Recuperas ${amount} de ${stat === 'hp' ? 'vida' : 'maná'}.`,
  restoring: (amount: string, stat: 'hp' | 'mana', time: string): string =>
    `Recuperarás ${amount} de ${stat === 'hp' ? 'vida' : 'maná'} a lo largo de ${time}.`,
  buffed: (change: string, time: string): string => `${change} durante ${time}.`,
  roleEarned: 'Has ganado un rol de Discord; te llegará en un momento.',
  roleEarnedFor: (time: string): string =>
    `Has ganado un rol de Discord durante ${time}. Si ya lo tienes, se suma a lo que le queda.`,
  timedRole: (role: string, time: string): string => `🎖️ ${role}: quedan ${time}`,
  equipped: (item: string, slot: string): string => `Te pones ${item} (${slot.toLowerCase()}).`,
  equippedBroken: (say: Phrasing): string =>
    `No le queda durabilidad: no dará nada hasta que uses ${say.command('reparar')}.`,
  toBag: (item: string): string => `${item} vuelve a tu bolsa.`,
  repaired: (paid: string): string => `🔧 Reparación hecha por ${paid}:`,
};
