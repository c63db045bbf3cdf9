import type { economyRefusals } from '@fragua/contracts';
import { type Phrasing, type RefusalTexts, wording } from '@fragua/gateway/chat';

export const shop = {
  shop: wording({
    name: 'tienda',
    summary: 'Muestra lo que está a la venta.',
    args: { page: ['página', 'Número de página'] },
  }),
  buy: wording({
    name: 'comprar',
    summary: 'Compra en la tienda.',
    args: {
      offer: ['objeto', 'Su nombre, o el id de la oferta'],
      quantity: ['cantidad', 'Un número, o «todo» lo que puedas pagar; por defecto, 1'],
    },
    example: 'poción de vida 3',
  }),
  sell: wording({
    name: 'vender',
    summary: 'Vende objetos por una parte de su valor.',
    args: { item: ['objeto', 'Qué vendes'], quantity: ['cantidad', 'Un número, «todo» o «mitad»; por defecto, 1'] },
    example: 'madera todo',
  }),
  title: '🛒 Tienda',
  pressToBuy: 'Pulsa un botón para comprar una unidad.',
  empty: (say: Phrasing): string =>
    `Aquí no hay nada a la venta. Quien administra puede añadir ofertas con ${say.command('offer-crear')}.`,
  discounted: (price: string, before: string, percent: string): string => `${price} (antes ${before}, −${percent})`,
  bundle: (goods: string): string => `Lote: ${goods}`,
  event: (name: string): string => `Evento: ${name}`,
  role: (name: string, time?: string): string => `el rol ${name}${time ? ` durante ${time}` : ''}`,
  gives: (role: string): string => `Da ${role}`,
  roleComing: 'El rol te llegará en un momento.',
  soldOut: 'Agotado',
  stock: (left: string): string => `Quedan ${left}`,
  limit: (bought: string, limit: string): string => `Llevas ${bought} de ${limit}`,
  until: (date: string): string => `Hasta el ${date}`,
  bought: (goods: string, price?: string): string =>
    price ? `Has comprado ${goods} por ${price}.` : `Te llevas ${goods} gratis.`,
  aboutToSell: (goods: string): string => `Vas a vender ${goods}.`,
  moreOfType: 'Tienes más de ese tipo: repite la orden después.',
  nothingOfType: 'No tienes nada de ese tipo por lo que la tienda pague monedas.',
  sellThem: 'Vender',
  sold: (goods: string, price: string): string => `Has vendido ${goods} por ${price}.`,
};

export const refusals: RefusalTexts<typeof economyRefusals> = {
  offer_unavailable({ item, reason, at = 0, timeZone }, say) {
    const why = {
      not_sold: 'no está a la venta',
      disabled: 'quien administra la ha desactivado',
      not_started: `empieza el ${say.date(at, timeZone)}`,
      ended: `terminó el ${say.date(at, timeZone)}`,
    }[reason];
    return `La oferta de ${say.asset(item)} no está disponible: ${why}. Mira lo que hay ahora en ${say.command('tienda')}.`;
  },
  sold_out: ({ item, left, market }, say) =>
    left === 0
      ? `${say.asset(item)} se ha agotado. Mira lo que queda en ${say.command(market ? 'mercado ver' : 'tienda')}.`
      : `No hay tantas unidades de ${say.asset(item)}: puedes comprar hasta ${say.number(left)}.`,
  limit_reached: ({ item, limit, left }, say) =>
    `El límite de ${say.asset(item)} es de ${say.number(limit)} por persona. ${left === 0 ? 'Ya lo has alcanzado.' : `Aún puedes comprar ${say.number(left)}.`}`,
  not_sellable: ({ item }, say) => `La tienda no paga nada por ${say.asset(item)}, así que lo conservas.`,
};
