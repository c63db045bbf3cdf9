import type { marketRefusals } from '@fragua/contracts';
import { lines, type Phrasing, type RefusalTexts, type SlashGroup, wording } from '@fragua/gateway/chat';

const group: SlashGroup = { name: 'mercado', summary: 'Compra y vende objetos entre jugadores.' };
const page = ['página', 'Número de página'] as const;

export const market = {
  browse: wording({
    name: 'mercado-ver',
    aliases: ['mercado', 'mercado-buscar'],
    group,
    summary: 'Muestra lo que venden otros jugadores.',
    args: { item: ['objeto', 'Su nombre, o parte de él; sin él, lo más reciente'], page },
    example: 'madera',
  }),
  buy: wording({
    name: 'mercado-comprar',
    group,
    summary: 'Compra en el mercado, lo más barato primero, tras ver el precio.',
    args: {
      item: ['objeto', 'Su nombre, para copias sin desgaste, o el código de un anuncio'],
      quantity: ['cantidad', 'Un número, o «todo» lo que haya; por defecto, 1'],
    },
    example: 'madera 5',
  }),
  sell: wording({
    name: 'mercado-vender',
    group,
    summary: 'Pone objetos a la venta durante 7 días.',
    args: {
      item: ['objeto', 'Qué vendes'],
      price: ['precio', 'Monedas por cada unidad'],
      quantity: ['cantidad', 'Un número, «todo» o «mitad»; por defecto, 1'],
    },
    example: 'madera 12 x5',
  }),
  stall: wording({
    name: 'mercado-puesto',
    aliases: ['mercado-mios'],
    group,
    summary: 'Muestra tus anuncios, o los de otra persona.',
    args: { player: ['jugador', 'De quién; por defecto, los tuyos'], page },
  }),
  withdraw: wording({
    name: 'mercado-retirar',
    aliases: ['mercado-cancelar'],
    group,
    summary: 'Recupera lo que no se ha vendido de un anuncio.',
    args: { item: ['anuncio', 'Su código, o el nombre del objeto'] },
    example: 'madera',
  }),
  prices: wording({
    name: 'mercado-precios',
    group,
    summary: 'Muestra a cuánto se ha vendido un objeto últimamente.',
    args: { item: ['objeto', 'Cuál'], page },
    example: 'madera',
  }),

  title: '⚖️ Mercado',
  titleOf: (item: string): string => `⚖️ Mercado: ${item}`,
  empty: 'Nadie vende nada ahora mismo.',
  noneOfIt: 'Nadie lo vende ahora mismo.',
  cheapestOfEach: 'El anuncio más barato de cada objeto:',
  howTitle: 'Cómo se usa',
  how: (say: Phrasing): string =>
    lines(
      say.command('mercado ver <objeto>'),
      say.command('mercado comprar <objeto> [cantidad]'),
      say.command('mercado vender <objeto> <precio> [cantidad]'),
    ),
  each: (price: string): string => `${price} c/u`,
  wear: (points: string): string => `desgaste ${points}`,
  usual: (price: string): string => `Precio habitual: ${price}.`,
  pricesOf: (item: string): string => `📈 Últimas ventas: ${item}`,
  neverSold: 'Todavía no se ha vendido en el mercado.',
  ago: (time: string): string => `hace ${time}`,
  pickToBuy: 'Comprar de un anuncio',
  pickToWithdraw: 'Retirar un anuncio',
  pickItem: 'Ver los anuncios de un objeto',
  myStall: 'Mi puesto',
  seePrices: 'Últimas ventas',
  seeListings: 'Ver anuncios',
  lookAgain: 'Volver a mirar',

  aboutToBuy: (goods: string, total: string): string => `Vas a comprar ${goods} por ${total}.`,
  moreListings: (count: number): string => `• … y ${count} más`,
  buyThem: 'Comprar',
  buyAll: 'Todo lo que hay',
  onlyUnworn:
    'Por nombre solo se compran copias sin desgaste de otras personas; las gastadas, por el código de su anuncio.',
  bought: (goods: string, total: string): string => `Has comprado ${goods} por ${total}.`,

  aboutToList: (goods: string, price: string): string => `Vas a poner a la venta ${goods} a ${price} la unidad.`,
  proceeds: (net: string, fee: string): string =>
    `Si se vende todo de una vez, cobras ${net}; la comisión es del ${fee}.`,
  listThem: 'Poner a la venta',
  ratherThese: (condition: string): string => `Mejor las de ${condition}`,
  listed: (offer: string, id: string, time: string): string =>
    `A la venta: ${offer}. El anuncio es ${id}, y lo que no se venda vuelve a tu bolsa dentro de ${time}.`,

  stallOf: (name: string): string => `⚖️ Puesto de ${name}`,
  emptyStall: (say: Phrasing): string => `No hay anuncios. Se ponen con ${say.command('mercado vender')}.`,
  places: (used: number, limit: number): string => `Anuncios: ${used} de ${limit}`,
  endsIn: (time: string): string => `caduca en ${time}`,
  whichListing: 'Tienes varios anuncios de ese objeto. Elige cuál retiras.',
  withdrawn: (goods: string, seller: string): string => `Anuncio retirado. Vuelve a la bolsa de ${seller}: ${goods}.`,

  soldTo: (seller: string, goods: string, buyer: string): string => `⚖️ ${seller}, has vendido ${goods} a ${buyer}.`,
  paid: (net: string, fee: string): string => `Cobras ${net}; comisión: ${fee}.`,
  stillListed: (units: string): string => `Unidades que siguen a la venta: ${units}.`,
  expired: (seller: string, goods: string): string =>
    `⚖️ ${seller}, tu anuncio ha caducado. Vuelve a tu bolsa: ${goods}.`,
  removed: (seller: string, goods: string): string =>
    `⚖️ ${seller}, quien administra ha retirado tu anuncio. Vuelve a tu bolsa: ${goods}.`,
};

export const refusals: RefusalTexts<typeof marketRefusals> = {
  unknown_listing: ({ listing }, say) =>
    `No encuentro el anuncio «${listing}». Los tuyos están en ${say.command('mercado puesto')}, y todos en ${say.command('mercado ver')}.`,
  listing_ended: ({ listing }, say) =>
    `El anuncio ${listing} ya terminó: se vendió, caducó o se retiró. Mira qué pasó en ${say.command('historial')}.`,
  not_seller: ({ listing }, say) =>
    `El anuncio ${listing} es de otra persona. Los tuyos están en ${say.command('mercado puesto')}.`,
  too_many_listings: ({ limit }, say) =>
    `Ya tienes ${limit} anuncios, que es el máximo. Quita alguno con ${say.command('mercado retirar')}.`,
  price_rose: ({ item, total, maxTotal }, say) =>
    `Esas unidades de ${say.asset(item)} cuestan ahora ${say.lot({ asset: 'coins', quantity: total })} y aceptaste pagar ${say.number(maxTotal)}, así que no has comprado nada.`,
};
