import { comparable, ENTRY_KINDS, goalKind, kindNamed, type progress, type Verb } from '@fragua/contracts';
import { itemAsset } from '@fragua/kernel';
import type { Chat } from './texts';

/** The commands that take the very thing that the goal names. */
const TAKES_TARGET: readonly Verb[] = ['clear', 'craft', 'buy', 'sell', 'open', 'use', 'equip'];

/** What names no mob is a tag. A key whose owner is down stands as it is written. */
async function targetName(chat: Chat, { do: verb, target }: progress.GoalProgress): Promise<string | undefined> {
  const { target: of } = goalKind(verb);
  if (verb === 'earn') return chat.say.asset('coins');
  if (target === null || of === null) return undefined;
  if (of === 'item') return chat.say.asset(itemAsset(target));
  const kind = ENTRY_KINDS.find((name) => name === of);
  const found = kind && (await chat.ask(kindNamed(kind).get, { name: target }));
  const isIt = found?.status === 'done' && comparable(of, found.data.key) === comparable(of, target);
  if (isIt) return chat.say.template(found.data.name);
  const isDown = found?.status === 'refused' && ['unavailable', 'overloaded'].includes(found.code);
  return of === 'mob' && !isDown ? chat.t.quests.tagged(target) : target;
}

async function goalLine(chat: Chat, goal: progress.GoalProgress): Promise<string> {
  const { t, say } = chat;
  const { do: verb, target, count, progress: done } = goal;
  const { words, hint } = t.quests.goals[verb];
  const text = `${words(await targetName(chat, goal), say.number(count))} (${say.number(done)}/${say.number(count)})`;
  if (done >= count) return `✅ ${text}`;
  return `▫️ ${text} · ${say.command(target !== null && TAKES_TARGET.includes(verb) ? `${hint} ${target}` : hint)}`;
}

/** Each goal in words, with how far it has come and the command that furthers it. */
export async function goalLines(chat: Chat, goals: readonly progress.GoalProgress[]): Promise<string[]> {
  const items = goals.flatMap(({ do: verb, target }) =>
    target !== null && goalKind(verb).target === 'item' ? itemAsset(target) : [],
  );
  await chat.facts.learn(items);
  return Promise.all(goals.map((goal) => goalLine(chat, goal)));
}

const SHOWN_LOTS = 6;

export function rewardLine({ t, say }: Chat, { goods, title, role }: progress.Pursuit['rewards']): string | false {
  const parts = [
    ...goods.slice(0, SHOWN_LOTS).map((lot) => say.lot(lot)),
    ...(goods.length > SHOWN_LOTS ? [`… (+${goods.length - SHOWN_LOTS})`] : []),
    ...(title === null ? [] : [t.quests.aTitle(title)]),
    ...(role === null ? [] : [t.quests.aRole]),
  ];
  return parts.length > 0 && t.quests.reward(say.list(parts));
}
