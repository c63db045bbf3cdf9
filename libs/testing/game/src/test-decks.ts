import type { Card, Deck, Effect, UnitCard } from '@fragua/engine';
import type { ChatReply } from '@fragua/gateway/chat';

export function unit(id: number, name: string, more: Partial<UnitCard> = {}): UnitCard {
  const stats = { attack: 2, health: 2, speed: 2, range: 1 };
  return { id, name, description: '', type: 'unit', cost: 1, copies: 1, effects: [], ...stats, ...more };
}

export function spell(id: number, name: string, cost: number, ...effects: Effect[]): Card {
  return { id, name, description: '', type: 'spell', cost, copies: 1, effects };
}

export function harm(value: number, target: Effect['target_type']): Effect {
  return { type: 'direct_damage', target_type: target, filter: 'any', trigger: 'on_play', duration: 0, value };
}

/** Nobody can pay for it, so it never leaves the hand. */
export const SECRET = unit(7431, 'Coloso oculto', { cost: 99 });

/** A leader and five cards, so the opening hand is the whole deck whatever the shuffle. */
export const embers: Deck = {
  name: 'Brasas',
  cards: [
    unit(1, 'Reina', { type: 'legend', attack: 3, health: 8, speed: 3 }),
    unit(2, 'Lobo', { description: 'Caza al alba.' }),
    spell(3, 'Dardo', 1, harm(2, 'specific_position')),
    unit(4, 'Hondera', { description: 'Dice que no falla.', effects: [harm(1, 'specific_position')] }),
    spell(5, 'Cataclismo', 0, harm(99, 'all_cards')),
    SECRET,
  ],
};

export const frost: Deck = {
  name: 'Escarcha',
  cards: [unit(1, 'Rey helado', { type: 'legend', health: 12 }), unit(2, 'Yeti', { copies: 3 })],
};

interface Speaking {
  readonly user: string;
  say(text: string): Promise<ChatReply>;
}

/** Starts a duel, and tells who goes first, from C7, and who second, from C1. */
export async function seated<P extends Speaking>(from: P, to: P, stake: string = ''): Promise<[P, P, ChatReply]> {
  await from.say(`!duelo @${to.user} ${stake}`);
  const reply = await to.say('!aceptar');
  if (reply.status !== 'done') throw new Error(`the duel did not start: ${reply.code}`);
  const { active } = reply.data as { active: string };
  return active === from.user ? [from, to, reply] : [to, from, reply];
}
