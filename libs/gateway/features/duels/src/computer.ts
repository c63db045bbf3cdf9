import { match } from '@fragua/contracts';
import type { ComputerLevel } from '@fragua/engine';
import { arg, choiceOf, type Choices, hidden, type Outcome } from '@fragua/gateway/chat';
import { foldName, type InputOf } from '@fragua/kernel';
import { openingView } from './board';
import { type Chat, chatCommand } from './texts';

export const LEVELS: Choices<ComputerLevel> = {
  easy: ['fácil', 'easy'],
  normal: ['normal', 'normal'],
  hard: ['difícil', 'hard'],
};

export async function playComputer(chat: Chat, terms: InputOf<typeof match.challengeComputer>): Promise<Outcome> {
  const reply = await chat.send(match.challengeComputer, { ...terms, language: chat.say.language });
  if (reply.status !== 'done') return reply.status === 'refused' ? reply : { status: 'pending' };
  const duel = match.forSpectators(reply.data);
  return { status: 'done', data: duel, view: openingView(chat, duel) };
}

/** Whether a word that was typed like a level belongs to a deck's whole name, as in `duelo bot Modo Difícil`. */
export async function isPartOfDeck(chat: Chat, level: ComputerLevel, rest: string | undefined): Promise<boolean> {
  const { input } = chat.speaker;
  const words = input && 'text' in input ? input.text.split(/\s+/) : [];
  const word = words.findLast((each) => choiceOf(LEVELS, each) === level);
  if (word === undefined) return false;
  for (const name of rest === undefined ? [word] : [`${rest} ${word}`, `${word} ${rest}`]) {
    if (!foldName(words.join(' ')).includes(foldName(name))) continue;
    const found = await chat.ask(match.decks.get, { name });
    if (found.status === 'refused' || found.data.retired) continue;
    if ([found.data.key, found.data.name].some((own) => foldName(own) === foldName(name))) return true;
  }
  return false;
}

export const rematch = chatCommand({
  id: 'duel-rematch',
  topic: 'duels',
  args: { m: hidden(arg.word) },
  run: (chat, { m }) => playComputer(chat, { rematch: m }),
});
