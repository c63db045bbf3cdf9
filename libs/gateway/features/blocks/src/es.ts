import type { blockRefusals } from '@fragua/contracts';
import { type RefusalTexts, STAFF_GROUP, wording } from '@fragua/gateway/chat';

const group = STAFF_GROUP.es;

export const blocks = {
  block: wording({
    name: 'bloquear',
    group,
    summary: 'Impide jugar a alguien, por un tiempo o hasta que lo desbloquees.',
    args: {
      user: ['usuario', 'A quién'],
      time: ['tiempo', 'Cuánto dura, como 30min, 12h, 7d o 2sem; si falta, no tiene fin'],
      reason: ['motivo', 'Por qué; lo ve esa persona y quien intente tratar con ella'],
    },
    example: '@Ana 7d cuentas falsas',
  }),
  unblock: wording({
    name: 'desbloquear',
    group,
    summary: 'Levanta un bloqueo.',
    args: { user: ['usuario', 'A quién'], reason: ['motivo', 'Por qué; queda registrado'] },
    example: '@Ana fue un error',
  }),
  list: wording({
    name: 'bloqueos',
    group,
    summary: 'Muestra los bloqueos vigentes.',
    args: { page: ['página', 'Qué página'] },
  }),
  blocked: (name: string): string => `⛔ Bloqueo para ${name}`,
  until: (date: string, left: string): string => `Hasta el ${date} (${left})`,
  noEnd: 'Sin fecha de fin',
  reason: (reason: string): string => `Motivo: ${reason}`,
  by: (name: string): string => `Por ${name}`,
  effects:
    'No puede jugar ni recibir nada de otros jugadores. Sus ventas, propuestas y retos se retiran, y sale de las clasificaciones.',
  lifted: (name: string): string => `✅ ${name} ya puede volver a jugar.`,
  wasNotBlocked: (name: string): string => `${name} no tiene ningún bloqueo.`,
  title: (count: string): string => `⛔ Bloqueos (${count})`,
  nobody: 'No hay ningún bloqueo.',
  erased: 'Alguien que borró sus datos',
  liftOne: 'Desbloquear a…',
  badTime: 'debe ser un número con su unidad, como 30min, 12h, 7d o 2sem, de 10 años como mucho',
};

export const refusals: RefusalTexts<typeof blockRefusals> = {
  too_many_blocks: ({ limit }, say) =>
    `Este servidor ya tiene ${say.number(limit)} bloqueos, que es el máximo. Levanta alguno con ${say.command('desbloquear')}.`,
};
