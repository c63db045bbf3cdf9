import { match } from '@fragua/contracts';
import { type Card, type Cell, type ComputerLevel, distance, rulesText, type Seat } from '@fragua/engine';
import type { ActionArgs } from '@fragua/gateway/chat';
import { shortened } from './fitting';
import type { Chat } from './texts';

const SHORT_NAME = 32;

export type Unit = match.SeenDuel['units'][number];

/** The hidden arguments by which a button is good for this moment of this duel only. */
export function madeFor({ match: m, version: v }: match.SeenDuel): ActionArgs {
  return { m, v };
}

export function subjectOf({ match: id }: { readonly match: string }): string {
  return `duel:${id}`;
}

/** How far a cell is from the leader of the side that is waiting. */
export function fromRivalLeader({ units, activeSeat }: match.SeenDuel, cell: Cell): number {
  return distance(cell, units.find(({ leader, seat }) => leader && seat !== activeSeat)?.cell ?? cell);
}

export function contenderName({ t, say }: Chat, contender: string, level: ComputerLevel = 'normal'): string {
  if (contender !== match.COMPUTER) return shortened(say.player(contender), SHORT_NAME);
  return level === 'normal' ? t.duels.computer : `${t.duels.computer} (${t.duels.levels[level]})`;
}

export function seatName(chat: Chat, duel: match.SeenDuel, seat: Seat): string {
  return contenderName(chat, duel.seats[seat].player, duel.level);
}

/** The sign that the seat's units bear in the picture. */
export function seatMark(duel: match.SeenDuel, seat: Seat): string {
  return seat === duel.first ? '▲' : '▼';
}

/** A card's or a deck's name, short enough to stand many times in one view. */
export function shortName({ say }: Chat, name: string): string {
  return shortened(say.template(name), SHORT_NAME);
}

export function unitLabel(chat: Chat, { cell, leader, name, attack, health, maxHealth }: Unit): string {
  return `${cell} ${leader ? '👑 ' : ''}${shortName(chat, name)} ⚔${attack} ♥${health}/${maxHealth}`;
}

/** A cell, with whoever stands on it. */
export function cellLabel(chat: Chat, duel: match.SeenDuel, cell: Cell): string {
  const unit = duel.units.find((each) => each.cell === cell);
  return unit ? `${seatMark(duel, unit.seat)} ${unitLabel(chat, unit)}` : cell;
}

export function cardStats({ t }: Chat, card: Card): string {
  const kind = `${t.duels.cardTypes[card.type]} · ${t.duels.mana(card.cost)}`;
  return card.type === 'spell' ? kind : `${kind} · ⚔${card.attack} ♥${card.health} »${card.speed} ◎${card.range}`;
}

export function cardRules({ say }: Chat, card: Card): string[] {
  return rulesText(card, say.language);
}

export function humansOf(duel: match.SeenDuel): string[] {
  return duel.seats.flatMap(({ player, computer }) => (computer ? [] : [player]));
}

export function usersOf(chat: Chat, players: readonly string[]): string[] {
  return players.flatMap((player) => chat.userOf(player) ?? []);
}
