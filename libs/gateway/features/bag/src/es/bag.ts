import type { inventoryRefusals } from '@fragua/contracts';
import { type Phrasing, type RefusalTexts, wording } from '@fragua/gateway/chat';

export const bag = {
  inventory: wording({
    name: 'inventario',
    aliases: ['inv', 'bolsa'],
    summary: 'Muestra lo que llevas en la bolsa.',
    args: {
      player: ['jugador', 'De quién; por defecto, la tuya'],
      kind: ['filtro', 'Un tipo o una rareza'],
      tier: ['tier', 'Solo los de ese tier; se escribe t1, t2…'],
      page: ['página', 'Número de página'],
    },
    example: 'materiales',
  }),
  give: wording({
    name: 'dar',
    aliases: ['regalar'],
    summary: 'Da objetos a otra persona.',
    args: {
      to: ['jugador', 'Quién los recibe'],
      item: ['objeto', 'Qué le das'],
      quantity: ['cantidad', 'Un número, «todo» o «mitad»; por defecto, 1'],
    },
    example: '@Ana madera 5',
  }),
  open: wording({
    name: 'abrir',
    summary: 'Abre cofres y recoge su botín.',
    args: { item: ['objeto', 'Qué abres'], quantity: ['cantidad', 'Cuántos; por defecto, 1'] },
  }),
  bagOf: (name: string): string => `🎒 Bolsa de ${name}`,
  empty: (say: Phrasing): string =>
    `Está vacía. Se llena en la ${say.command('tienda')} o con ${say.command('explorar')}.`,
  nothingHere: 'No hay nada aquí.',
  slots: (used: string, slots: string): string => `Huecos: ${used}/${slots}`,
  received: (from: string, goods: string): string => `🎁 ${from} te ha dado ${goods}.`,
  gave: (goods: string, to: string): string => `Has dado ${goods} a ${to}.`,
  opened: (goods: string): string => `Abres ${goods}`,
  noLoot: 'Esta vez no había nada dentro.',
};

export const refusals: RefusalTexts<typeof inventoryRefusals> = {
  not_openable: ({ item }, say) =>
    `${say.asset(item)} no se abre. Mira para qué sirve con ${say.command('item')} y su nombre.`,
  which_trade: ({ trades }, say) =>
    `Te han propuesto más de un intercambio hace poco. Revísalos con ${say.command('intercambiar')} y responde con su código: ${say.list(
      trades.map(({ trade }) => trade),
      'disjunction',
    )}.`,
  no_trade: (_, say) =>
    `No hay ningún intercambio esperándote: duran 10 minutos. Propón uno con ${say.command('intercambiar')}.`,
};
