import { type Button, currencyCalled, type CurrencySettings } from '@fragua/contracts';
import { type Chat as AnyChat, choiceOf, type Choices } from '@fragua/gateway/chat';
import { RESET_PARTS, type ResetPart } from '@fragua/kernel';
import type { Chat } from './texts';

const SPELLINGS: Choices<ResetPart | 'all'> = {
  money: ['dinero', 'money', 'monedas', 'coins', 'saldo', 'wallet'],
  bag: ['bolsa', 'bag', 'inventario', 'inventory', 'objetos', 'items'],
  level: ['nivel', 'level', 'xp'],
  rating: ['duelos', 'rating', 'duels', 'elo', 'puntuación'],
  quests: ['misiones', 'quests'],
  all: ['todo', 'all', 'everything'],
};
const CONJUNCTION = /^(?:y|e|and)$/i;

/** Reads the parts that a text begins with, as in `dinero, bolsa y nivel por trampas`. */
export function leadingParts(text: string, settings: CurrencySettings = {}): { parts: ResetPart[]; rest: string } {
  const named = new Set<string>();
  let end = 0;
  for (const { 0: word, index } of text.matchAll(/[^\s,+;:]+/g)) {
    const part = choiceOf(SPELLINGS, word) ?? (currencyCalled(settings, word) === 'coins' ? 'money' : undefined);
    if (!part && !CONJUNCTION.test(word)) break;
    if (!part) continue;
    named.add(part);
    end = index + word.length;
  }
  const parts = RESET_PARTS.filter((part) => named.has(part) || named.has('all'));
  return { parts, rest: text.slice(end).replace(/^[\s,+;:]+/, '') };
}

/** A first word that is no part is taken too, so that a misspelt one is not passed off as the reason for resetting all. */
export function lengthOfParts(text: string, settings: CurrencySettings): number {
  return Math.max(1, text.length - leadingParts(text, settings).rest.length);
}

export function partsText({ t, say }: AnyChat<Pick<Chat['t'], 'resets'>>, parts: readonly ResetPart[]): string {
  return say.list(parts.map((part) => t.resets.parts[part].toLowerCase())) || t.units.nothing;
}

/** One row, with a button for each part that switches it. */
export function partSwitches(
  { t }: Chat,
  parts: readonly ResetPart[],
  button: (label: string, parts: ResetPart[]) => Button,
): Button[] {
  return RESET_PARTS.map((part) =>
    button(
      `${parts.includes(part) ? '☑' : '☐'} ${t.resets.parts[part]}`,
      RESET_PARTS.filter((each) => parts.includes(each) !== (each === part)),
    ),
  );
}
