import { type Phrasing, wording } from '@fragua/gateway/chat';

export const money = {
  balance: wording({
    name: 'monedas',
    aliases: ['saldo', 'dinero'],
    summary: 'Muestra tus monedas, gemas y demás divisas.',
    args: { player: ['jugador', 'De quién; por defecto, las tuyas'] },
  }),
  daily: wording({
    name: 'daily',
    aliases: ['diario', 'diaria'],
    summary: 'Cobra la recompensa del día. Crece con tu racha.',
    args: {},
  }),
  pay: wording({
    name: 'pagar',
    summary: 'Paga monedas o gemas a otra persona.',
    args: {
      to: ['jugador', 'Quién las recibe'],
      amount: ['cantidad', 'Un número, «todo» o «mitad»'],
      currency: ['divisa', 'Monedas o gemas; por defecto, monedas'],
    },
    example: '@Ana 1,5k',
  }),
  walletOf: (name: string): string => `Cartera de ${name}`,
  othersUnavailable: 'Las demás divisas no se pueden consultar ahora mismo.',
  moreCurrencies: (say: Phrasing): string => `Hay más en ${say.command('inventario divisas')}.`,
  dailyTitle: '🎁 Recompensa diaria',
  claimed: (goods: string, streak: number): string =>
    `Recibes ${goods}. Racha: ${streak} ${streak === 1 ? 'día' : 'días'}.`,
  nextClaim: (wait: string): string => `La próxima, en ${wait}`,
  paid: (goods: string, to: string): string => `Has pagado ${goods} a ${to}.`,
};
