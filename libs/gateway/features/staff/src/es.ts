import { STAFF_GROUP, wording } from '@fragua/gateway/chat';

export const staff = {
  log: wording({
    name: 'registro',
    group: STAFF_GROUP.es,
    summary: 'Muestra qué han hecho el staff y los tokens: quién, qué y por qué.',
    args: {
      person: ['persona', 'Solo lo que hizo, o lo que se hizo con ella'],
      part: ['filtro', '«de» para lo que hizo; «sobre» para lo que se hizo con ella'],
      page: ['página', 'Número de página'],
    },
    example: 'de @Ana',
  }),
  title: '📋 Registro del staff',
  titles: {
    by: (name: string): string => `📋 Registro: lo que hizo ${name}`,
    about: (name: string): string => `📋 Registro: lo que se hizo con ${name}`,
    either: (name: string): string => `📋 Registro: ${name}`,
  },
  empty: 'Aquí no hay nada registrado.',
  reason: (reason: string): string => `Motivo: ${reason}`,
  unconfirmed: 'sin confirmar',
  operator: 'el operador',
  token: (name: string): string => `el token ${name}`,
  through: (person: string, token: string): string => `${person}, con ${token}`,
  byOperator: (person: string): string => `el operador, como ${person}`,
  erasedPerson: (tag: string): string => `alguien que borró sus datos (${tag})`,
  rights: { content: 'contenido', money: 'dinero', manage: 'permisos' },
  scopes: { admin: 'de administración', read: 'de lectura', player: 'de jugador', grant: 'para otorgar' },
  boosted: { xp: 'XP', coins: 'monedas', drops: 'botín' },
  acts: {
    startedBoost: (name: string, raised: string, time: string): string =>
      `Inició el evento «${name}»: ${raised} durante ${time}`,
    reset: (player: string, parts: string): string => `Reinició a ${player}: ${parts}`,
    startedSeason: (name: string, parts: string): string =>
      `Inició la temporada «${name}». Al terminar se reinicia: ${parts}`,
    endedSeason: (name: string, parts: string): string =>
      `Terminó la temporada «${name}». Se reinicia para todos: ${parts}`,
    granted: (goods: string, player: string): string => `Otorgó ${goods} a ${player}`,
    removed: (goods: string, player: string): string => `Quitó ${goods} a ${player}`,
    collected: (goods: string, player: string): string => `Cobró para ${player} los ingresos de sus roles: ${goods}`,
    stripped: (item: string, player: string): string => `Desequipó ${item} a ${player}`,
    imported: (goods: string, player: string): string => `Importó el saldo de ${player}: ${goods}`,
    undid: (cause: string, exchange: string, moves: string): string => `Deshizo ${exchange} (${cause}): ${moves}`,
    withdrew: (goods: string, player: string): string => `Retiró del mercado ${goods} de ${player}`,
    startedRaid: (name: string): string => `Inició la incursión ${name}`,
    saved: (section: string, keys: string): string => `Guardó en ${section}: ${keys}`,
    counts: (added: number, updated: number): string => `nuevos: ${added}, cambiados: ${updated}`,
    retired: (section: string, key: string): string => `Retiró de ${section}: ${key}`,
    reverted: (section: string, key: string, revision: number): string =>
      `Devolvió ${key} (${section}) a la revisión ${revision}`,
    changedSettings: (changes: string): string => `Cambió ajustes: ${changes}`,
    keptSettings: (values: string): string => `Guardó ajustes con el valor que tenían: ${values}`,
    madeToken: (token: string, scope: string): string => `Creó el token ${scope} ${token}`,
    aDay: (limit: string): string => `hasta ${limit} al día`,
    units: (count: string): string => `${count} objetos`,
    revokedToken: (token: string, scope: string): string => `Revocó el token ${scope} ${token}`,
    blocked: (player: string, until: string | null): string =>
      `Bloqueó a ${player} ${until === null ? 'sin fecha de fin' : `hasta el ${until}`}`,
    unblocked: (player: string): string => `Desbloqueó a ${player}`,
    erased: (people: number): string =>
      people === 1 ? 'Se borraron los datos de una persona' : `Se borraron los datos de ${people} personas`,
    transferred: (cause: string, from: string, to: string, goods: string): string =>
      `Transferencia grande (${cause}) de ${from} a ${to}: ${goods}`,
    inReturn: (goods: string): string => `a cambio de ${goods}`,
  },
};
