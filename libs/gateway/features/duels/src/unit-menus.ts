import { match, type Menu } from '@fragua/contracts';
import { type Cell, distance, legalMovesIn } from '@fragua/engine';
import type { ActionArgs } from '@fragua/gateway/chat';
import { MAX_OPTIONS, type MenuOption, menuRows } from './fitting';
import { cellLabel, fromRivalLeader, madeFor, unitLabel } from './naming';
import { shortlist } from './shortlist';
import type { Chat } from './texts';

/** A view has five rows, and the buttons take one. */
const MENU_ROWS = 4;

/** All that a unit does in one choice: it moves, attacks, or moves and then attacks. */
interface Order {
  readonly from: Cell;
  readonly to?: Cell;
  readonly attack?: Cell;
}

/** What units can do follows from the board alone, so these menus may be public. */
function ordersIn(duel: match.SeenDuel): Order[] {
  const enemies = duel.units.filter(({ seat }) => seat !== duel.activeSeat);
  return legalMovesIn({ ...match.boardOf(duel), viewer: duel.activeSeat, hand: [] }).flatMap((move): Order[] => {
    if (move.type === 'attack') return [{ from: move.from, attack: move.to }];
    if (move.type !== 'move') return [];
    const { from, to } = move;
    const range = duel.units.find(({ cell }) => cell === from)?.range ?? 0;
    const reached = enemies.filter(({ cell }) => distance(to, cell) <= range);
    return [{ from, to }, ...reached.map(({ cell }) => ({ from, to, attack: cell }))];
  });
}

/** Each attacker gets each of its targets before any gets a second way to one. Those that need no move come first. */
function attacksAmong(orders: readonly Order[], max: number): Order[] {
  const attacks = orders.filter(({ attack }) => attack).sort((a, b) => Number(!!a.to) - Number(!!b.to));
  return shortlist(
    attacks,
    max,
    ({ from, attack }) => `${from}${attack}`,
    ({ from, to = from }) => distance(from, to),
  );
}

function actionOf(chat: Chat, duel: match.SeenDuel, command: string, args: ActionArgs): string {
  return chat.action(command, args, { for: [duel.seats[duel.activeSeat].player] });
}

function optionOf(chat: Chat, duel: match.SeenDuel, { from, to, attack }: Order, picked: boolean): MenuOption {
  const target = attack && cellLabel(chat, duel, attack);
  const deed = to && target ? chat.t.duels.thenAttack(to, target) : (to ?? target ?? '');
  const action = to
    ? actionOf(chat, duel, 'move', { from, to, attack, ...madeFor(duel) })
    : actionOf(chat, duel, 'strike', { from, to: attack, ...madeFor(duel) });
  return picked
    ? { label: deed, action }
    : { label: `${from} → ${deed}`, description: cellLabel(chat, duel, from), action };
}

/** Every move and attack of one unit, and as many ways to do both as there is room for. None if it cannot act. */
export function unitMenus(chat: Chat, duel: match.SeenDuel, unit: Cell): Menu[][] {
  const { menus } = chat.t.duels;
  const orders = ordersIn(duel).filter(({ from }) => from === unit);
  const options = (some: readonly Order[]): MenuOption[] => some.map((order) => optionOf(chat, duel, order, true));
  const moves = menuRows(menus.moveTo(unit), options(orders.filter(({ attack }) => !attack)));
  const attacks = attacksAmong(orders, (MENU_ROWS - moves.length) * MAX_OPTIONS);
  return [...moves, ...menuRows(menus.attackWith(unit), options(attacks))];
}

/** The units, and short cuts to their orders. An order that finds no room is still reached through its unit. */
export function boardMenus(chat: Chat, duel: match.SeenDuel): Menu[][] {
  const { menus, unitCan } = chat.t.duels;
  const orders = ordersIn(duel);
  const options = (some: readonly Order[]): MenuOption[] => some.map((order) => optionOf(chat, duel, order, false));
  const able = duel.units.flatMap((unit): MenuOption[] => {
    const can = (part: keyof Order): boolean => orders.some((order) => order.from === unit.cell && order[part]);
    if (!can('from')) return [];
    const action = actionOf(chat, duel, 'duel-board', { m: duel.match, unit: unit.cell });
    return [{ label: unitLabel(chat, unit), description: unitCan(can('to'), can('attack')), action }];
  });
  const units = menuRows(menus.unit, able);

  const walks = orders.filter(({ attack }) => !attack);
  const rows = MENU_ROWS - units.length;
  const attackRows = Math.max(1, rows - Math.ceil(walks.length / MAX_OPTIONS));
  const attacks = menuRows(menus.attack, options(attacksAmong(orders, attackRows * MAX_OPTIONS)));
  const moves = shortlist(
    walks,
    (rows - attacks.length) * MAX_OPTIONS,
    ({ from }) => from,
    ({ from, to = from }) => fromRivalLeader(duel, to),
  );
  return [...units, ...attacks, ...menuRows(menus.move, options(moves))];
}
