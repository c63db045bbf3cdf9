import type { DuelLogEntry } from '@fragua/engine';

export type Trigger = Extract<DuelLogEntry, { type: 'triggered' }>['trigger'];
export type Attribute = Extract<DuelLogEntry, { attribute: string }>['attribute'];

const TRIGGERS: Record<Trigger, string> = {
  on_play: 'al jugarse',
  on_death: 'al morir',
  on_kill: 'al matar',
  turn_start: 'al empezar el turno',
  turn_end: 'al acabar el turno',
  on_attack: 'al atacar',
  on_defend: 'al recibir el ataque',
  lingering: 'que aún dura',
};

const ATTRIBUTES: Record<Attribute, string> = {
  attack: 'ataque',
  health: 'vida máxima',
  speed: 'velocidad',
  range: 'alcance',
};

export const cards = (count: number): string => `${count} ${count === 1 ? 'carta' : 'cartas'}`;

export const log = {
  untold: (count: number): string => `… (sucesos omitidos: ${count})`,
  leaderPlaced: (player: string, unit: string): string => `👑 ${player} empieza con ${unit}.`,
  turnStarted: (player: string, round: number): string => `🔔 Ronda ${round}: juega ${player}.`,
  passed: (player: string): string => `${player} termina su turno.`,
  timedOut: (player: string): string => `⏰ ${player} se queda sin tiempo.`,
  drew: (player: string, count: number): string => `${player} roba ${cards(count)}.`,
  reshuffled: (player: string, count: number): string => `${player} baraja sus descartes: ${cards(count)}.`,
  played: (player: string, card: string, cell: string | null, target: string | null): string =>
    cell
      ? `🃏 ${player} juega ${card} en ${cell}${target ? `, apuntando a ${target}` : ''}.`
      : `🃏 ${player} lanza ${card}${target ? ` sobre ${target}` : ''}.`,
  moved: (unit: string, to: string): string => `👣 ${unit} se mueve a ${to}.`,
  attacked: (unit: string, defender: string): string => `⚔️ ${unit} ataca a ${defender}.`,
  triggered: (card: string, trigger: Trigger): string => `✨ Efecto de ${card}, ${TRIGGERS[trigger]}:`,
  damaged: (unit: string, amount: number, health: number): string =>
    `↳ ${unit} recibe ${amount} de daño (vida: ${health}).`,
  healed: (unit: string, amount: number, health: number): string => `↳ ${unit} se cura ${amount} (vida: ${health}).`,
  modified: (unit: string, change: string, attribute: Attribute, value: number): string =>
    `↳ ${unit}: ${change} de ${ATTRIBUTES[attribute]} (ahora ${value}).`,
  expired: (unit: string, change: string, attribute: Attribute, value: number): string =>
    `⌛ ${unit}: se acaba su ${change} de ${ATTRIBUTES[attribute]} (ahora ${value}).`,
  destroyed: (unit: string): string => `↳ ${unit} pierde toda su vida.`,
  died: (unit: string): string => `💀 ${unit} muere.`,
  began: (card: string): string => `↳ El efecto de ${card} queda activo.`,
  faded: (card: string): string => `⌛ Termina el efecto de ${card}.`,
  chainStopped: '🛑 La cadena de efectos llega a su límite y se detiene.',
};
