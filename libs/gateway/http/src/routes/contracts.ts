import { CONTRACTS } from '@fragua/contracts';
import {
  type Actor,
  type Answer,
  type Contract,
  done,
  type Page,
  type Paging,
  pagingFields,
  type PlayerId,
  type Reply,
} from '@fragua/kernel';
import { z } from 'zod';
import type { RouteAccess } from '../access/bearer';
import { Shape } from '../requests/shape';
import { type Asked, GUILD, PLAYER, type Route } from '../route';
import { asBoard, boardPage, type BoardRow, BOARDS } from './boards';

const boardInput = z.looseObject(pagingFields);

/** Where a contract stands in the API. */
export function pathOf(contract: Contract): string {
  const name = contract.name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return `${isPersonal(contract) || isAboutPlayer(contract) ? PLAYER : GUILD}/${contract.service}/${name}`;
}

function isPersonal({ access }: Contract): boolean {
  return access === 'player';
}

function isAboutPlayer(contract: Contract): boolean {
  const shape = Shape.of(contract.input);
  return !isPersonal(contract) && shape.isPlayer('player') && shape.required.includes('player');
}

function accessOf({ access, kind }: Contract): RouteAccess {
  if (access === 'guild') return kind === 'query' ? 'guild' : 'write';
  return access === 'player' ? 'play' : 'admin';
}

/** Only a command makes a player of someone. */
function playerFor({ kind }: Contract, { api: { gateway }, guild }: Asked, user: string): Promise<PlayerId> {
  return kind === 'query' ? gateway.people.lookUp(guild, user) : gateway.people.playerOf(guild, user);
}

/** The operator reads about a player as that player, and a scoped token only ever as itself. */
async function actorOf(contract: Contract, asked: Asked): Promise<Actor> {
  const { bearer, user } = asked;
  const asUser = isPersonal(contract) || (bearer.isOperator && user !== '' && contract.kind === 'query');
  if (!asUser) return bearer.actor;
  return { role: isPersonal(contract) ? 'player' : 'admin', player: await playerFor(contract, asked, user) };
}

/** Sends a contract for a request. User ids go in and come out; the service sees only player ids. */
export async function sendContract(contract: Contract, asked: Asked): Promise<Reply<unknown>> {
  const { api, guild, given, id } = asked;
  const { gateway } = api;
  const actor = await actorOf(contract, asked);
  const input = await Shape.of(contract.input).withPlayers(given, (user) => playerFor(contract, asked, user));
  const reply = await (contract.kind === 'query'
    ? gateway.ask(contract, guild, input, actor)
    : gateway.call(contract, { guild, actor, id }, input));
  if (reply.status === 'refused' || reply.data === undefined) return reply;
  return { status: reply.status, data: await gateway.people.reveal(guild, reply.data) };
}

async function sendBoard(board: Contract, { api: { gateway }, bearer, guild, input }: Asked): Promise<Reply<unknown>> {
  const wanted = boardInput.parse(input);
  const ask = async (paging: Paging): Promise<Answer<Page<BoardRow>>> =>
    asBoard(await gateway.ask(board, guild, { ...wanted, ...paging }, bearer.actor));
  const page = await boardPage(gateway, guild, ask, wanted);
  return page.status === 'done' ? done(await gateway.people.reveal(guild, page.data)) : page;
}

export function routeOf(contract: Contract): Route {
  const { kind, service, name, summary, input, reply, refusals } = contract;
  return {
    id: `${service}${name.charAt(0).toUpperCase()}${name.slice(1)}`,
    method: kind === 'query' ? 'GET' : 'POST',
    path: pathOf(contract),
    tag: service,
    summary,
    access: accessOf(contract),
    right: contract.right,
    input,
    fromPath: isAboutPlayer(contract) ? { player: 'user' } : {},
    reply,
    refusals,
    mayDefer: kind === 'command',
    run: (asked) => (BOARDS.includes(contract) ? sendBoard : sendContract)(contract, asked),
  };
}

export function contractRoutes(): Route[] {
  return CONTRACTS.filter(({ access }) => access !== 'service').map(routeOf);
}

/** A second, shorter address for a contract that most callers need. */
export function shortcut(id: string, path: string, contract: Contract, more: Partial<Route> = {}): Route {
  return { ...routeOf(contract), id, path, tag: 'players', ...more };
}
