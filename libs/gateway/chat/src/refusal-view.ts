import type { Control, View } from '@fragua/contracts';
import { type Named, namedSchema, type Refusal } from '@fragua/kernel';
import { z } from 'zod';
import type { Chat } from './chat';
import type { ChatCommand } from './command';
import { usageOf } from './command-table';
import { whyItemIsUnknown, wornInstead } from './refusal-causes';
import { COLORS, inRows, lines } from './view';

const MAX_CHOICES = 10;
const ABOUT_ARGUMENTS = new Set(['missing_argument', 'invalid_argument', 'invalid_input']);

const choicesSchema = z.object({
  name: z.string(),
  suggestions: z.array(namedSchema).optional(),
  choices: z.array(namedSchema).optional(),
});

export interface Attempt {
  readonly command: ChatCommand;
  readonly args: Readonly<Record<string, string>>;
}

export async function refusalView(chat: Chat, refusal: Refusal, attempt?: Attempt): Promise<View> {
  await chat.facts.learn(refusal.details);
  const cause = attempt && (await whyItemIsUnknown(chat, refusal, Object.values(attempt.args)));
  if (cause) return { text: cause, color: COLORS.bad };
  const usage =
    attempt?.command.wording && ABOUT_ARGUMENTS.has(refusal.code) && usageOf(attempt.command, chat.say.language);
  const text = lines(
    chat.refusalText(refusal),
    await wornInstead(chat, refusal),
    usage && chat.t.usage(chat.say.command(usage)),
  );
  return { text, color: COLORS.bad, controls: attempt && choices(chat, refusal, attempt) };
}

/** For a name that matched nothing, or too much: buttons that run the same command with one of the candidates. */
function choices(chat: Chat, { details }: Refusal, { command, args }: Attempt): Control[][] | undefined {
  const found = choicesSchema.safeParse(details).data;
  const name = found?.name ?? '';
  const inList = ([slot, typed]: [string, string]): boolean =>
    found?.choices !== undefined && command.args[slot]?.kind === 'text' && typed.split(name).length === 2;
  const [argument, typed = ''] = Object.entries(args).find((given) => given[1] === name || inList(given)) ?? [];
  const candidates = found?.choices ?? found?.suggestions ?? [];
  if (argument === undefined || candidates.length === 0) return undefined;
  const label = (one: Named): string =>
    candidates.filter((other) => other.name === one.name).length > 1
      ? `${one.key}: ${one.name}`
      : chat.say.template(one.name);
  // In a list of goods a bare key could be a currency's word, so it is written as a label.
  const chosen = ({ key }: Named): string => (inList([argument, typed]) ? typed.split(name).join(`${key}:`) : key);
  return inRows(
    candidates
      .slice(0, MAX_CHOICES)
      .map((candidate) => chat.button(label(candidate), command.id, { ...args, [argument]: chosen(candidate) })),
  );
}
