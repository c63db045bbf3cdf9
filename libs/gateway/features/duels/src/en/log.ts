import type * as es from '../es/log';

const TRIGGERS: Record<es.Trigger, string> = {
  on_play: 'when played',
  on_death: 'on dying',
  on_kill: 'on a kill',
  turn_start: 'at the start of the turn',
  turn_end: 'at the end of the turn',
  on_attack: 'on attacking',
  on_defend: 'on being attacked',
  lingering: 'still at work',
};

const ATTRIBUTES: Record<es.Attribute, string> = {
  attack: 'attack',
  health: 'full health',
  speed: 'speed',
  range: 'range',
};

export const cards = (count: number): string => `${count} ${count === 1 ? 'card' : 'cards'}`;

export const log: typeof es.log = {
  untold: (count) => `… (events left out: ${count})`,
  leaderPlaced: (player, unit) => `👑 ${player} starts with ${unit}.`,
  turnStarted: (player, round) => `🔔 Round ${round}: ${player} plays.`,
  passed: (player) => `${player} ends the turn.`,
  timedOut: (player) => `⏰ ${player} runs out of time.`,
  drew: (player, count) => `${player} draws ${cards(count)}.`,
  reshuffled: (player, count) => `${player} shuffles the discards: ${cards(count)}.`,
  played: (player, card, cell, target) =>
    cell
      ? `🃏 ${player} plays ${card} on ${cell}${target ? `, aiming at ${target}` : ''}.`
      : `🃏 ${player} casts ${card}${target ? ` on ${target}` : ''}.`,
  moved: (unit, to) => `👣 ${unit} moves to ${to}.`,
  attacked: (unit, defender) => `⚔️ ${unit} attacks ${defender}.`,
  triggered: (card, trigger) => `✨ Effect of ${card}, ${TRIGGERS[trigger]}:`,
  damaged: (unit, amount, health) => `↳ ${unit} takes ${amount} damage (health: ${health}).`,
  healed: (unit, amount, health) => `↳ ${unit} heals ${amount} (health: ${health}).`,
  modified: (unit, change, attribute, value) => `↳ ${unit}: ${change} ${ATTRIBUTES[attribute]} (now ${value}).`,
  expired: (unit, change, attribute, value) =>
    `⌛ ${unit}: its ${change} ${ATTRIBUTES[attribute]} wears off (now ${value}).`,
  destroyed: (unit) => `↳ ${unit} is destroyed.`,
  died: (unit) => `💀 ${unit} dies.`,
  began: (card) => `↳ The effect of ${card} stays in force.`,
  faded: (card) => `⌛ The effect of ${card} ends.`,
  chainStopped: '🛑 The chain of effects reaches its limit and stops.',
};
