import { type AbilityEffect, type Skill, targetOf } from '@fragua/engine';
import type { Chat as AnyChat } from '@fragua/gateway/chat';
import { dotted, fitting } from './figures';
import { type Chat, inOwnWords } from './texts';

function effectText({ t, say }: Chat, effect: AbilityEffect): string {
  const texts = t.fights.skills;
  const { type, multiplier = 1, attribute = 'attack', value = 0, percent = 0, duration = 0 } = effect;
  const onSelf = targetOf(effect) === 'self';
  if (type === 'strike') return texts.strike(say.number(multiplier), onSelf);
  const parts = [
    { amount: value, text: say.number(Math.abs(value)) },
    { amount: percent, text: say.percent(Math.abs(percent) / 100) },
  ].filter(({ amount }) => amount !== 0);
  if (type === 'attribute_modifier') {
    const change = parts.map(({ amount, text }) => `${amount < 0 ? '−' : '+'}${text}`).join(' ');
    const modifier = texts.modifier(`${t.stats[attribute === 'health' ? 'hp' : attribute]} ${change}`, onSelf);
    return duration > 0 ? `${modifier} ${texts.forRounds(duration)}` : modifier;
  }
  const dose = texts[type](parts.map(({ text }) => text).join(' + '), onSelf);
  return duration > 1 ? `${dose} ${texts.eachRound(duration)}` : dose;
}

/** A line for each skill, as many as fit in a field: its name, its terms and what it does. */
export function skillList(from: AnyChat, skills: readonly Skill[]): string {
  const chat = inOwnWords(from);
  const texts = chat.t.fights.skills;
  const entries = skills.map(({ name, mana, cooldown, effects }) => {
    const does = fitting(
      chat,
      effects.map((effect) => effectText(chat, effect)),
      '; ',
      200,
    );
    return `✨ ${name} (${dotted(texts.cost(mana), cooldown > 0 && texts.cooldown(cooldown))}): ${does}`;
  });
  return fitting(chat, entries, '\n');
}
