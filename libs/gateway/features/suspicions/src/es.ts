import { STAFF_GROUP, wording } from '@fragua/gateway/chat';

export const suspicions = {
  command: wording({
    name: 'sospechas',
    group: STAFF_GROUP.es,
    summary: 'Busca indicios de trampas en los últimos días y muestra sus pruebas. No castiga a nadie.',
    args: { days: ['días', 'Cuántos días mirar, hasta 60; si falta, 7'], page: ['página', 'Qué página'] },
    example: '30',
  }),
  days: (max: number): string => `debe ser un número de 1 a ${max}`,
  title: (count: string): string => `🔎 Sospechas (${count})`,
  window: (since: string, until: string, events: string): string =>
    `Del ${since} al ${until}. Eventos leídos: ${events}.`,
  stoppedShort: (days: number): string =>
    `⚠️ No dio para leer ${days === 1 ? 'todo el día' : `los ${days} días`}: lo anterior a esas fechas quedó sin mirar.`,
  shortHistory: '⚠️ Solo se leyó parte del mes anterior, así que puede faltar algún embudo de recién llegados.',
  omitted: (count: string): string => `Las más débiles no se muestran: ${count}.`,
  hints: 'Son indicios, no certezas. No se ha castigado a nadie: tú decides.',
  nothing: 'Nada llama la atención. Eso no demuestra que nadie haga trampas.',
  span: (first: string, last: string): string => (first === last ? first : `Del ${first} al ${last}`),
  more: (count: string): string => `… y ${count} más`,
  details: (from: number, to: number): string => `Pruebas ${from}–${to}`,
  open: 'Ver todas las pruebas…',
  back: '◀ Sospechas',
  block: 'Bloquear a…',
  form: {
    title: (name: string): string => `Bloquear a ${name}`,
    time: { label: 'Tiempo', hint: '30min, 12h, 7d o 2sem; vacío, no tiene fin' },
    reason: { label: 'Motivo', hint: 'Lo ve esa persona y quien intente tratar con ella' },
  },
  kinds: {
    funnel: '🕳️ Embudo',
    wins: '🤝 Victorias pactadas',
    prices: '🏷️ Precios anómalos',
    machine: '🤖 Juego de máquina',
  },
  innocently: {
    funnel: 'También podría ser una colecta, una rifa o el pago de algo ajeno al juego.',
    wins: 'También podrían estar probando mazos, o jugar muy deprisa.',
    prices: 'También podría ser una errata, o un favor entre amigos.',
    machine: 'También podría ser alguien muy constante, con un temporizador.',
  },
  funnel: {
    summary: (count: string, worth: string): string =>
      `${count} cuentas nuevas le enviaron buena parte de lo que tenían, a cambio de poco o nada. Valor: ${worth}.`,
    onward: (worth: string, name: string): string => `Pasó a ${name} un valor de ${worth}.`,
    youngAccount: 'cuenta de Discord reciente',
    newToGame: 'recién llegada al juego',
    sent: (worth: string, share: string, ways: string, times: number): string =>
      `${worth}, el ${share} de lo suyo, en ${times} ${times === 1 ? 'envío' : 'envíos'} por ${ways}`,
    ways: { payment: 'pago', gift: 'regalo', trade: 'intercambio', stake: 'apuesta', market: 'mercado' },
  },
  wins: {
    summary: (count: number, score: string, alternations: number): string =>
      `${count} duelos, ${score}. Cambios de ganador: ${alternations}.`,
    givenUp: (count: number): string => `Abandonados en las primeras rondas: ${count}.`,
    rushed: (count: number): string => `Jugados a toda prisa: ${count}.`,
    usual: (time: string): string => `Aquí una ronda suele durar ${time}.`,
    duel: (winner: string, how: string, round: number): string => `ganó ${winner} ${how} en la ronda ${round}`,
    stake: (stake: string): string => `apuesta de ${stake}`,
    reasons: {
      leader_fell: 'al caer el líder',
      round_limit: 'por límite de rondas',
      surrender: 'por rendición',
      timeouts: 'por turnos agotados',
      forfeit: 'por abandono',
    },
  },
  prices: {
    summary: (count: number, worth: string, from: string, to: string): string =>
      `${count === 1 ? 'Una venta muy lejos del precio habitual pasó' : `${count} ventas muy lejos del precio habitual pasaron`} un valor de ${worth} de ${from} a ${to}.`,
    sale: (seller: string, lot: string, price: string): string => `${seller} vendió ${lot} a ${price} la unidad`,
    basis: {
      sales: (price: string): string => `otros pagan ${price}`,
      value: (price: string): string => `su valor es ${price}`,
    },
  },
  machine: {
    signs: {
      clockwork: 'Actúa con la precisión de un reloj.',
      tireless: 'Mantiene el ritmo durante horas sin distraerse.',
      sleepless: 'Juega un día entero o más sin dormir.',
    },
    acts: {
      fight: 'enemigos vencidos',
      gather: 'recolecciones',
      raid: 'ataques de incursión',
      daily: 'premios diarios',
    },
    summary: (acts: string, time: string, every: string): string => `${acts} en ${time}, cada ${every}.`,
    evenness: (spread: string, pause: string): string =>
      `Cuatro de cada cinco intervalos difieren en ${spread} como mucho. El más largo fue de ${pause}.`,
    stretches: (count: number): string => `Es la mayor de ${count} rachas así.`,
  },
};
