import type { Language } from '@fragua/kernel';
import { type Direction, DIRECTIONS } from '../board/hex';
import type { Card, Effect } from './deck';
import { EFFECT_KINDS, termsOf } from './effect-types';
import { type Filter, isTurnTrigger, type Target, type Trigger } from './vocabulary';

interface Wording {
  readonly when: Readonly<Record<Trigger, string>>;
  /** For a spell, whose triggers are its caster's leader's. */
  readonly whenAttached: Readonly<Partial<Record<Trigger, string>>>;
  readonly directions: Readonly<Record<Direction, string>>;
  whom(target: Target, filter: Filter, spell: boolean, cell: string | undefined): string;
  forRounds(rounds: number): string;
  forTurns(turns: number): string;
  again(turns: number): string;
  readonly forGood: string;
  readonly whileOnBoard: string;
  readonly thisTurn: string;
  readonly wholeDuel: string;
}

const SPANISH: Wording = {
  when: {
    on_play: 'al jugarse',
    on_death: 'al morir',
    on_kill: 'al matar',
    turn_start: 'al inicio de tu turno',
    turn_end: 'al final de tu turno',
    on_attack: 'al atacar',
    on_defend: 'al recibir un ataque',
  },
  whenAttached: {
    on_death: 'cuando tu líder muere',
    on_kill: 'cuando este hechizo o tu líder mata',
    on_attack: 'cuando tu líder ataca',
    on_defend: 'cuando atacan a tu líder',
  },
  directions: {
    up: 'delante',
    down: 'detrás',
    top_left: 'delante a la izquierda',
    top_right: 'delante a la derecha',
    bottom_left: 'detrás a la izquierda',
    bottom_right: 'detrás a la derecha',
  },
  whom(target, filter, spell, cell) {
    const many = { allies_only: 'los aliados', enemies_only: 'los enemigos', any: 'las unidades' }[filter];
    const one = { allies_only: 'al aliado', enemies_only: 'al enemigo', any: 'a la unidad' }[filter];
    const onlyAllies = filter === 'allies_only' ? ' si es aliado' : '';
    return {
      adjacent: `a ${many} ${spell ? 'alrededor de la casilla elegida' : 'adyacentes'}`,
      all_allies: 'a todos los aliados',
      all_enemies: 'a todos los enemigos',
      all_cards: `a ${filter === 'any' ? 'todas' : 'todos'} ${many}`,
      self: spell ? 'a tu líder' : 'a esta unidad',
      specific_position: `${one} de ${cell ?? 'la casilla elegida'}`,
      attack_target: `al objetivo del ataque${onlyAllies}`,
      attacker: `al atacante${onlyAllies}`,
      game_state: 'a nadie',
    }[target];
  },
  forRounds: (rounds) => `durante ${rounds} ${rounds === 1 ? 'ronda' : 'rondas'}`,
  forTurns: (turns) => (turns === 1 ? 'solo la primera vez' : `las ${turns} primeras veces`),
  again: (turns) => `y otra vez al inicio de ${turns === 1 ? 'tu próximo turno' : `tus próximos ${turns} turnos`}`,
  forGood: 'para siempre',
  whileOnBoard: 'mientras esta carta siga en el tablero',
  thisTurn: 'durante este turno',
  wholeDuel: 'durante el resto del duelo',
};

const ENGLISH: Wording = {
  when: {
    on_play: 'when played',
    on_death: 'when it dies',
    on_kill: 'when it kills',
    turn_start: 'at the start of your turn',
    turn_end: 'at the end of your turn',
    on_attack: 'when it attacks',
    on_defend: 'when it is attacked',
  },
  whenAttached: {
    on_death: 'when your leader dies',
    on_kill: 'when this spell or your leader kills',
    on_attack: 'when your leader attacks',
    on_defend: 'when your leader is attacked',
  },
  directions: {
    up: 'ahead',
    down: 'behind',
    top_left: 'ahead left',
    top_right: 'ahead right',
    bottom_left: 'behind left',
    bottom_right: 'behind right',
  },
  whom(target, filter, spell, cell) {
    const many = { allies_only: 'allies', enemies_only: 'enemies', any: 'units' }[filter];
    const one = { allies_only: 'ally', enemies_only: 'enemy', any: 'unit' }[filter];
    const onlyAllies = filter === 'allies_only' ? ' if it is an ally' : '';
    return {
      adjacent: spell ? `the ${many} around the picked cell` : `adjacent ${many}`,
      all_allies: 'all allies',
      all_enemies: 'all enemies',
      all_cards: `all ${many}`,
      self: spell ? 'your leader' : 'this unit',
      specific_position: `the ${one} on ${cell ?? 'the picked cell'}`,
      attack_target: `the attack's target${onlyAllies}`,
      attacker: `the attacker${onlyAllies}`,
      game_state: 'nobody',
    }[target];
  },
  forRounds: (rounds) => `for ${rounds} ${rounds === 1 ? 'round' : 'rounds'}`,
  forTurns: (turns) => (turns === 1 ? 'the first time only' : `the first ${turns} times`),
  again: (turns) => `and again at the start of your next ${turns === 1 ? 'turn' : `${turns} turns`}`,
  forGood: 'for good',
  whileOnBoard: 'while this card is on the board',
  thisTurn: 'for this turn',
  wholeDuel: 'for the rest of the duel',
};

const WORDINGS: Readonly<Record<Language, Wording>> = { es: SPANISH, en: ENGLISH };

/** What the card really does: one sentence for each effect. It holds no text from the file. */
export function rulesText(card: Card, language: Language): string[] {
  return card.effects.map((effect) => effectText(effect, card.type, language));
}

export function effectText(effect: Effect, cardType: Card['type'], language: Language): string {
  const words = WORDINGS[language];
  const spell = cardType === 'spell';
  const { directions = DIRECTIONS } = effect;
  const sides =
    directions.length < DIRECTIONS.length ? ` (${directions.map((side) => words.directions[side]).join(', ')})` : '';
  const whom = words.whom(effect.target_type, effect.filter, spell, effect.cell) + sides;
  const deed = EFFECT_KINDS[effect.type].text[language](termsOf(effect), whom) + termText(effect, spell, words);
  const sentence = [occasionText(effect, spell, words), deed].filter(Boolean).join(': ');
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}

function occasionText({ type, trigger, duration }: Effect, spell: boolean, words: Wording): string {
  if (!spell) {
    const counted = duration > 0 && isTurnTrigger(trigger) && EFFECT_KINDS[type].duration === 'repeats';
    return counted ? `${words.when[trigger]}, ${words.forTurns(duration)}` : words.when[trigger];
  }
  if (trigger === 'on_play') return '';
  const span = duration > 0 ? words.forRounds(duration) : duration === 0 ? words.thisTurn : words.wholeDuel;
  return `${span}, ${words.whenAttached[trigger] ?? words.when[trigger]}`;
}

function termText({ type, trigger, duration }: Effect, spell: boolean, words: Wording): string {
  if (EFFECT_KINDS[type].duration === 'repeats')
    return duration > 1 && !isTurnTrigger(trigger) ? `, ${words.again(duration - 1)}` : '';
  if (duration > 0) return ` ${words.forRounds(duration)}`;
  return ` ${duration === 0 || spell || trigger === 'on_death' ? words.forGood : words.whileOnBoard}`;
}
