import type { balanceRefusals } from '@fragua/contracts';
import { findingLines, lines, type RefusalTexts, wording } from '@fragua/gateway/chat';
import { goodsOf } from '@fragua/kernel';

export const balances = {
  importBalances: wording({
    name: 'saldos-importar',
    summary: 'Trae los saldos de otro bot desde un CSV o un JSON. Antes muestra qué pagará.',
    args: {
      file: ['archivo', 'Ids de usuario y cantidades, como user_id, cash y bank'],
      text: ['texto', 'Lo mismo, pegado en el mensaje'],
    },
  }),
  preview: '📥 ¿Importar estos saldos?',
  imported: '📥 Saldos importados',
  confirm: 'Importar',
  total: (players: string, goods: string): string => `Jugadores: ${players}. En total: ${goods}.`,
  repeated: (players: string): string => `Ya importados antes, que no cobran otra vez: ${players}.`,
  columns: (names: string): string => `Columnas leídas: ${names}.`,
  largest: 'Los mayores',
  notPaid: 'No cobran',
  otherAmount: (earlier: string, now: string): string => `ya importó ${earlier}; este archivo dice ${now}`,
  erased: 'pidió borrar sus datos hace poco',
  importedBeforeErasure: 'ya importó su saldo antes de borrar sus datos',
  tooRich: 'pasaría del saldo máximo',
};

export const refusals: RefusalTexts<typeof balanceRefusals> = {
  invalid_balances: ({ errors }) =>
    lines(`No he pagado nada. Errores en el archivo: ${errors.length}.`, ...findingLines(errors)),
  imported_before_erasure: ({ player }, say) =>
    `El saldo de ${say.player(player)} se importó antes de que borrara sus datos, y no se paga otra vez.`,
  already_imported: ({ player, ...amounts }, say) =>
    `El saldo de ${say.player(player)} ya se importó: ${say.goods(goodsOf(amounts))}. Para cambiarlo, usa antes ${say.command('deshacer')}.`,
};
