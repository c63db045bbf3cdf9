import type { undoRefusals } from '@fragua/contracts';
import { recordsTexts } from '@fragua/features/records';
import { causeText, lines, type RefusalTexts, wording } from '@fragua/gateway/chat';

export const undo = {
  undo: wording({
    name: 'deshacer',
    summary: 'Revierte algo otorgado, una compra, una venta, un regalo, un pago, un intercambio o un bote.',
    args: {
      exchange: ['id', 'El código del movimiento, que sale en el historial'],
      reason: ['motivo', 'Por qué; queda registrado'],
    },
    example: '7k2m9x4qv8c1t5hd3nwb precio equivocado',
  }),
  preview: (cause: string): string => `↩️ ¿Deshacer este movimiento (${cause})?`,
  done: (cause: string): string => `↩️ Movimiento deshecho (${cause})`,
  nothingYet: 'Todavía no ha cambiado nada.',
  confirm: 'Deshacer',
  reason: (reason: string): string => `Motivo: ${reason}`,
  losesRole: (role: string, time?: string): string => `Quien compró pierde ${time ? `${time} del` : 'el'} rol ${role}.`,
  restocks: (offer: string, units: string): string =>
    `Unidades que vuelven al stock de «${offer}» y al límite de quien compró: ${units}.`,
  keptRating: 'Cada cual se queda con su propia apuesta. El resultado y las puntuaciones no cambian.',
  keptXp: (xp: string): string => `Los ${xp} XP se quedan, porque los niveles nunca bajan.`,
};

export const refusals: RefusalTexts<typeof undoRefusals> = {
  unknown_exchange: ({ exchange }, say) =>
    `No encuentro el movimiento «${exchange}» en este servidor. Su código está al final de cada línea de ${say.command('historial')}.`,
  not_undoable: ({ cause, reason }, say) =>
    ({
      no_winner: 'Ese duelo no lo ganó nadie, así que cada cual ya recuperó su apuesta.',
      kind:
        cause === 'stake'
          ? `Una apuesta se devuelve al deshacer el bote del duelo, que está en el ${say.command('historial')} de quien ganó.`
          : `Un movimiento de ese tipo (${causeText(recordsTexts.es.records.causes, cause)}) no se puede deshacer. Corrígelo con ${say.command('otorgar')} o ${say.command('quitar')}.`,
      open: 'Ese movimiento aún no ha terminado. Inténtalo de nuevo en un momento.',
      refused: 'Ese movimiento se rechazó y todo se devolvió, así que no hay nada que deshacer.',
      only_xp: 'Ahí solo se otorgó XP, que no se puede quitar porque los niveles nunca bajan.',
    })[reason],
  already_undone: ({ at, by, reason }, say) =>
    lines(
      `Eso ya lo deshizo ${by === undefined ? 'un programa' : say.player(by)} el ${say.date(at)}.`,
      reason !== undefined && undo.reason(reason),
    ),
  already_spent: ({ spent }, say) =>
    lines(
      'No he cambiado nada, porque esto ya se ha gastado, cedido o equipado:',
      ...spent.map(
        ({ player, asset, needed, held, others }) =>
          `• ${say.player(player)}: ${say.lot({ asset, quantity: needed - held })} (conserva ${say.number(held)} de ${say.number(needed)}${others > 0 ? `; con otro desgaste, ${say.number(others)}` : ''})`,
      ),
      `Mira adónde fue con ${say.command('historial')} y deshaz eso primero, o retira lo que queda con ${say.command('quitar')}.`,
    ),
};
