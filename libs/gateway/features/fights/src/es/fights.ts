import type { combat } from '@fragua/contracts';
import { type Phrasing, wording } from '@fragua/gateway/chat';
import { character } from './character';
import { skills } from './skills';
import { world } from './world';

export { refusals } from './refusals';

const area = ['área', 'Su nombre o su clave; por defecto, la de tu último combate'] as const;
const level = ['nivel', 'Por defecto, el último en el que luchaste allí'] as const;

export const fights = {
  character,
  world,
  skills,
  explore: wording({
    name: 'explorar',
    summary: 'Busca un enemigo en un área y empieza un combate.',
    args: { area, level },
    example: 'bosque 2',
  }),
  hunt: wording({
    name: 'cazar',
    summary: 'Busca un enemigo y lucha con él en un solo mensaje.',
    args: { area, level },
    example: 'bosque',
  }),
  boss: wording({
    name: 'jefe',
    summary: 'Reta al jefe de un nivel tras ganar 5 combates en él.',
    args: { area, level: ['nivel', 'Por defecto, el más alto que tengas abierto'] },
    example: 'bosque',
  }),
  attack: wording({ name: 'atacar', aliases: ['ataque'], summary: 'Juega una ronda del combate.', args: {} }),
  skill: wording({
    name: 'habilidad',
    summary: 'Gasta 10 de maná en un golpe con el doble de fuerza, o usa una habilidad de tu equipo.',
    args: { name: ['nombre', 'Una habilidad de tu equipo; sin ella, el golpe doble'] },
  }),
  defend: wording({
    name: 'defender',
    aliases: ['defenderse'],
    summary: 'Renuncia a tu golpe: recibes la mitad del daño y recuperas 5 de maná.',
    args: {},
  }),
  auto: wording({
    name: 'auto',
    summary: 'Ataca hasta que acabe el combate o te quede menos de un cuarto de vida.',
    args: {},
  }),
  flee: wording({
    name: 'huir',
    aliases: ['escapar'],
    summary: 'Intenta salir del combate. Si fallas, el enemigo te golpea.',
    args: {},
  }),
  buttons: {
    attack: '⚔️ Atacar',
    skill: (mana: number): string => `✨ Habilidad (${mana} de maná)`,
    defend: '🛡️ Defender',
    gearSkill: (name: string, mana: number, wait: number): string =>
      `✨ ${name} (${wait > 0 ? `en ${wait} ${wait === 1 ? 'ronda' : 'rondas'}` : `${mana} de maná`})`,
    auto: '⏩ Auto',
    item: '🎒 Objeto',
    flee: (chance: string): string => `🏃 Huir (${chance})`,
    again: '🧭 Seguir explorando',
    boss: '👑 Retar al jefe',
    nextLevel: (next: number): string => `⬆️ Ir al nivel ${next}`,
    levelBelow: (below: number): string => `⬇️ Bajar al nivel ${below}`,
    elsewhere: (name: string): string => `🗺️ Ir a ${name}`,
    risky: (label: string): string => `${label} (arriesgado)`,
    hunt: '🏹 Cazar',
    rest: (time: string): string => `💤 Descansar (${time})`,
    heal: (item: string): string => `💚 Usar ${item}`,
    shop: '🛒 Buscar curas en la tienda',
    retry: '🔄 Reintentar',
    profile: '👤 Perfil',
  },
  whichArea: (say: Phrasing, command: string): string => `¿Dónde? Elige un área, o escribe ${say.command(command)}.`,
  pickItem: 'Usar un objeto (ocupa tu golpe)',
  noItems: (say: Phrasing): string => `No llevas consumibles. Puedes comprarlos en ${say.command('tienda')}.`,
  place: (name: string, at: number): string => `${name}, nivel ${at}`,
  round: (round: number, max: number): string => `Ronda ${round} de ${max}`,
  hint: (say: Phrasing): string =>
    ['atacar', 'habilidad', 'defender', 'auto', 'usar', 'huir'].map((name) => say.command(name)).join(' · '),
  appears: (mob: string, isBoss: boolean): string =>
    isBoss ? `👑 ${mob}, jefe de este nivel, acepta tu reto.` : `¡${mob} te sale al paso!`,
  runOfRounds: (rounds: number, dealt: string, taken: string): string =>
    `${rounds} rondas: haces ${dealt} de daño y recibes ${taken}. La última:`,
  autoStopped: '⚠️ Te queda menos de un cuarto de vida: cúrate, huye o sigue golpe a golpe.',
  lowInFight: '⚠️ Te queda poca vida: piensa en curarte o huir.',
  announcement: {
    prepares: (mob: string, ability: string): string => `📣 ${mob} prepara ${ability} para la próxima ronda.`,
    damage: (damage: string): string => `Hará unos ${damage} de daño.`,
    interruptible: 'Una habilidad que le haga daño lo interrumpe.',
    answers: {
      finish: (command: string): string => `Remátalo antes con ${command}.`,
      interrupt: (command: string): string => `Interrúmpelo con ${command}.`,
      guard: (command: string): string => `Con ${command} recibes solo la mitad.`,
      press: (command: string): string => `No compensa cubrirse: sigue con ${command}.`,
    } satisfies Record<combat.Aim, unknown>,
  },
  recovery: {
    title: '💤 Descanso',
    low: '⚠️ Te queda poca vida: descansa o cúrate antes de seguir.',
    fullIn: (time: string): string => `💤 La vida vuelve sola: la tendrás al máximo en ${time}.`,
    enoughIn: (enough: string, full: string): string =>
      `💤 La vida vuelve sola: tendrás bastante en ${enough}, y el máximo en ${full}.`,
    ready: 'Ya tienes vida para seguir.',
    outmatched: (say: Phrasing): string =>
      `Aquí puedes perder incluso con toda la vida. Busca mejor equipo en ${say.command('tienda')}, u otro lugar en ${say.command('areas')}.`,
  },
  prize: {
    won: (boss: string, prize: string): string =>
      `🏅 ¡Primera victoria sobre ${boss}! Tu recompensa incluye: ${prize}.`,
    title: (title: string): string => `el título «${title}»`,
    role: 'un rol de Discord',
  },
  abilities: {
    bite: 'Mordisco',
    howl: 'Aullido',
    poison: 'Veneno',
    regenerate: 'Regeneración',
    crushing_blow: 'Golpe demoledor',
    second_wind: 'Segundo aliento',
    rising_fury: 'Furia creciente',
  },
  beats: {
    blow: (mob: string, damage: string): string => `⚔️ Golpeas a ${mob}: ${damage} de daño.`,
    skill: (mob: string, damage: string): string => `✨ Descargas tu habilidad sobre ${mob}: ${damage} de daño.`,
    ambush: (mob: string, damage: string): string => `💥 ${mob} se te adelanta y te golpea: ${damage} de daño.`,
    mobBlow: (mob: string, damage: string): string => `💥 ${mob} te golpea: ${damage} de daño.`,
    critical: '¡Crítico!',
    ability: (mob: string, ability: string): string => `🌀 ${mob} usa ${ability}.`,
    interrupted: (mob: string, ability: string): string => `✋ Interrumpes a ${mob}: pierde ${ability}.`,
    gearSkill: (skill: string): string => `✨ Usas ${skill}.`,
    guard: (mana: number): string => `🛡️ Te cubres${mana > 0 ? ` y recuperas ${mana} de maná` : ''}.`,
    // In these, `mob` is left out when it happens to the player.
    hurt: (ability: string, amount: string, mob?: string): string =>
      `🩸 ${ability}: ${mob ? `${mob} pierde` : 'pierdes'} ${amount} de vida.`,
    healed: (ability: string, amount: string, mob?: string): string =>
      `💚 ${ability}: ${mob ? `${mob} recupera` : 'recuperas'} ${amount} de vida.`,
    modified: (ability: string, change: string, mob?: string): string =>
      `🔸 ${ability}: ${change} para ${mob ?? 'ti'}.`,
    expired: (ability: string, mob?: string): string =>
      `⌛ ${ability} deja de ${mob ? `afectar a ${mob}` : 'afectarte'}.`,
    lasts: (rounds: number): string => (rounds === 1 ? 'Dura 1 ronda.' : `Dura ${rounds} rondas.`),
    gearBroke: (item: string, say: Phrasing): string =>
      `🔧 Se te rompe ${item}: no dará nada hasta que uses ${say.command('reparar')}.`,
    flee_failed: (mob: string): string => `🚫 Intentas huir, pero ${mob} te corta el paso.`,
    mob_fell: (mob: string): string => `☠️ ${mob} cae.`,
    mob_joined: (mob: string): string => `🐾 ¡Venía en manada! Aparece ${mob} de refuerzo.`,
  },
  endings: {
    won: (): string => '🏆 ¡Has ganado!',
    lost: (): string => '💀 Has perdido. Te queda 1 de vida y lo conservas todo; descansa o cúrate antes de volver.',
    fled: (): string => '🏃 Consigues huir.',
    mob_fled: (mob: string): string => `💨 ${mob} huye: deja la mitad de su XP y ningún botín.`,
    teleported: (): string => '🌌 Sales del combate sin un rasguño más.',
    out_of_rounds: (mob: string): string => `⌛ Se acaban las rondas y ${mob} se retira.`,
  } satisfies Record<combat.Ending, unknown>,
  rewards: (goods: string): string => `🎁 Consigues ${goods}.`,
  boosted: (multipliers: string): string => `🎉 Con evento: ${multipliers}`,
  rewardsLate: '⏳ El botín está en camino; llegará solo.',
  levelReached: (reached: string): string => `🎉 ¡Subes al nivel ${reached}!`,
  progress: {
    toBoss: (wins: number, boss: string): string =>
      `${wins === 1 ? 'Falta 1 victoria' : `Faltan ${wins} victorias`} para retar a ${boss}.`,
    toNext: (wins: number): string =>
      `${wins === 1 ? 'Falta 1 victoria' : `Faltan ${wins} victorias`} para superar este nivel.`,
    bossReady: (boss: string): string => `👑 Ya puedes retar a ${boss}.`,
    opened: (next: number): string => `🔓 Se abre el nivel ${next}.`,
    mayEnter: (place: string, command: string): string => `🔓 Ya puedes entrar en ${place}: ${command}.`,
    needsLevel: (next: number, needed: number): string => `🔒 El nivel ${next} pide nivel ${needed} de jugador.`,
    needsItems: (next: number, goods: string): string => `🔒 Para el nivel ${next} hay que llevar ${goods}.`,
    finished: (name: string): string => `🏁 Has superado el último nivel de ${name}.`,
  },
};
