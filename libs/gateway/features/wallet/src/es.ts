import type { TransferLock, transferRefusals } from '@fragua/contracts';
import { lines, type Phrasing, type RefusalTexts, wording } from '@fragua/gateway/chat';

const coins = (say: Phrasing, quantity: number): string => say.lot({ asset: 'coins', quantity });

function lacking({ level, account }: TransferLock, say: Phrasing): string {
  return lines(
    level &&
      `Hace falta el nivel ${level.needed}, y el actual es el ${level.level}. Se sube con ${say.command('explorar')}.`,
    account &&
      `La cuenta de Discord debe tener ${say.number(account.days)} ${account.days === 1 ? 'día' : 'días'}: los cumple en ${say.duration(account.seconds)}.`,
  );
}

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
  received: (from: string, goods: string): string => `💰 ${from} te ha pagado ${goods}.`,
  paid: (goods: string, to: string): string => `Has pagado ${goods} a ${to}.`,
  locked: (lock: TransferLock, say: Phrasing): string =>
    lines('🔒 Aún no puedes enviar nada a otras personas.', lacking(lock, say)),
  allowance: (left: { coins: number; items: number }, seconds: number, say: Phrasing): string =>
    `📤 Hoy aún puedes enviar ${coins(say, left.coins)}, y objetos por valor de ${coins(say, left.items)}. El cupo se renueva en ${say.duration(seconds)}.`,
};

export const refusals: RefusalTexts<typeof transferRefusals> = {
  transfer_locked: ({ player, ...lock }, say) =>
    lines(
      `${say.isSpeaker(player) ? 'Aún no puedes' : `${say.player(player)} aún no puede`} pagar, regalar, intercambiar, apostar ni usar el mercado en este servidor.`,
      lacking(lock, say),
    ),
  transfer_limit: ({ player, of, limit, left, needed, seconds }, say) =>
    lines(
      `Eso supera lo que ${say.isSpeaker(player) ? 'puedes' : `${say.player(player)} puede`} enviar hoy en ${of === 'coins' ? 'dinero' : 'objetos'}: cuenta como ${coins(say, needed)}, y el cupo está en ${say.number(left)} de ${say.number(limit)}.`,
      needed > limit ? 'No cabe ni en un día entero: prueba con menos.' : `Se renueva en ${say.duration(seconds)}.`,
    ),
};
