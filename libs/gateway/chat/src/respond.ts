import { refuse } from '@fragua/contracts';
import { type Gateway, lacking } from '@fragua/gateway/core';
import { type Answer, done } from '@fragua/kernel';
import { countCommand, type Ending, inSpan } from '@fragua/runtime';
import { ownerTag, readAction } from './actions';
import { Chat } from './chat';
import { type ChatCommand, stoppedBy } from './command';
import { CommandTable, wordingOf } from './command-table';
import { LongActions } from './long-actions';
import type { Outcome } from './outcome';
import { readingsIn, typedCommand } from './own-currencies';
import { type Reading, splitCommand } from './parser';
import { type Attempt, refusalView } from './refusal-view';
import type { ChatInput, ChatReply, ChatRequest } from './request';
import { askWhichReading, rivalNamesIn } from './rival-readings';
import { COLORS } from './view';

const MAX_ECHO = 100;

interface Meaning {
  readonly command: ChatCommand;
  readonly readings: readonly Reading[];
  /** What followed the command's word, if it came in a message. */
  readonly typed?: string;
}

interface Result {
  readonly outcome: Outcome;
  readonly attempt?: Attempt;
}

/** The one way in for every surface: a message, a slash command or a button becomes a reply. */
export function respond(gateway: Gateway, request: ChatRequest): Promise<ChatReply> {
  return inSpan('gateway.chat', {}, async (span) => {
    const began = performance.now();
    let command = 'unknown';
    let ending: Ending = { status: 'error' };
    try {
      const chat = await Chat.open(gateway, request);
      const meaning = await meaningOf(chat, request.input);
      if (meaning.status === 'done') span.setAttribute('fragua.command', (command = meaning.data.command.id));
      const { outcome, attempt } =
        meaning.status === 'done' ? await runBest(chat, meaning.data) : { outcome: meaning, attempt: undefined };
      const reply = await replyOf(chat, outcome, attempt);
      ending = outcome;
      return reply;
    } finally {
      countCommand('gateway', command, ending, began);
    }
  });
}

/** The command that an input names, without running it. */
export async function commandOf(gateway: Gateway, input: ChatInput, prefix: string): Promise<ChatCommand | undefined> {
  if ('text' in input) return gateway.get(CommandTable).byWords(splitCommand(input.text, prefix)).command;
  if ('command' in input) return gateway.get(CommandTable).byId(input.command);
  return gateway
    .get(CommandTable)
    .byId(readAction((await gateway.get(LongActions).expand(input.action)) ?? '').command);
}

async function meaningOf(chat: Chat, input: ChatInput): Promise<Answer<Meaning>> {
  if ('action' in input) {
    const { command: id, args, owners } = readAction((await chat.gateway.get(LongActions).expand(input.action)) ?? '');
    const command = chat.gateway.get(CommandTable).byId(id);
    if (!command) return refuse('unknown_action', {});
    if (owners.length > 0 && !owners.includes(ownerTag(chat.player))) return refuse('not_yours', {});
    return done({ command, readings: [{ args: { ...chat.values, ...args } }] });
  }
  if ('command' in input) {
    const command = chat.gateway.get(CommandTable).byId(input.command);
    return command
      ? done({ command, readings: [{ args: input.args }] })
      : chat.gateway.get(CommandTable).unknown(input.command, chat.say.language);
  }
  const { command, word, rest } = typedCommand(chat.gateway.get(CommandTable), chat.settings, input.text);
  return command
    ? done({ command, readings: readingsIn(chat.settings, command.args, rest), typed: rest })
    : chat.gateway.get(CommandTable).unknown(word, chat.say.language);
}

/** A later reading is tried only after a refusal, which has changed nothing. */
async function runBest(chat: Chat, { command, readings, typed }: Meaning): Promise<Result> {
  const barred = command.admin && lacking(chat.actor, command.right);
  if (barred) return { outcome: barred };
  const topic = stoppedBy(chat.settings, command);
  if (topic) return { outcome: refuse('topic_disabled', { topic }) };
  const [likeliest] = readings;
  const early =
    command.heedsRivals && likeliest
      ? await chat.unlessCalled(rivalNamesIn(command.args, readings), () => runReading(chat, command, likeliest))
      : undefined;
  if (early && early.outcome.status !== 'refused') return early;
  const stands = early?.outcome.status === 'refused' && (early.outcome.code !== 'ambiguous' || readings.length === 1);
  const doubt = typed && (await askWhichReading(chat, command, readings, typed));
  if (doubt) return { outcome: doubt };
  const misreadings: Result[] = [];
  for (const reading of readings) {
    const result = stands && reading === likeliest ? early : await runReading(chat, command, reading);
    if (result.ran && !isMisread(result)) return result;
    misreadings.push(result);
  }
  const [first = { outcome: refuse('unknown_action', {}) }] = misreadings;
  // A near miss tells more than a name that is like nothing, which was probably split in the wrong place.
  return (suggestionsIn(first) === 0 && misreadings.find((other) => suggestionsIn(other))) || first;
}

async function runReading(chat: Chat, command: ChatCommand, reading: Reading): Promise<Result & { ran: boolean }> {
  const values = await valuesOf(chat, command, reading);
  const outcome = values.status === 'done' ? await command.run(chat, values.data) : values;
  return { outcome, attempt: { command, args: reading.args }, ran: values.status === 'done' };
}

function isMisread(result: Result): boolean {
  const { outcome } = result;
  if (outcome.status !== 'refused') return false;
  return outcome.misread ?? (outcome.code.startsWith('unknown_') || suggestionsIn(result) !== undefined);
}

/** Nothing for an outcome that is not about an unknown name. */
function suggestionsIn({ outcome }: Result): number | undefined {
  const suggestions = outcome.status === 'refused' && outcome.details.suggestions;
  return Array.isArray(suggestions) ? suggestions.length : undefined;
}

async function valuesOf(
  chat: Chat,
  command: ChatCommand,
  { args, extra }: Reading,
): Promise<Answer<Record<string, unknown>>> {
  const wording = wordingOf(command, chat.say.language);
  const about = { command: wording?.name ?? command.id };
  const values: Record<string, unknown> = {};
  for (const [name, arg] of Object.entries(command.args)) {
    const argument = wording?.args[name]?.[0] ?? name;
    const typed =
      arg.kind === 'file' ? chat.attachment?.name : Object.hasOwn(args, name) ? args[name]?.trim() : undefined;
    if (!typed) {
      if (arg.required) return refuse('missing_argument', { ...about, argument });
      continue;
    }
    const value =
      (await arg.read(typed, chat, command.admin)) ??
      refuse('invalid_argument', { ...about, argument, typed: typed.slice(0, MAX_ECHO) });
    if (value.status === 'refused') return value;
    values[name] = value.data;
  }
  return extra === undefined ? done(values) : refuse('invalid_argument', { ...about, typed: extra.slice(0, MAX_ECHO) });
}

async function replyOf(chat: Chat, outcome: Outcome, attempt: Attempt | undefined): Promise<ChatReply> {
  const refused = outcome.status === 'refused';
  const view =
    outcome.view ??
    (refused ? await refusalView(chat, outcome, attempt) : { text: chat.t.pending, color: COLORS.waiting });
  const reopen = attempt && (view.private || view.form) ? chat.action(attempt.command.id, attempt.args) : undefined;
  await chat.keepActions();
  const data = await chat.gateway.people.reveal(chat.guild, (refused ? outcome.details : outcome.data) ?? null);
  return { status: outcome.status, code: refused ? outcome.code : undefined, data, view, reopen };
}
