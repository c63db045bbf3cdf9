import { type Menu, refuse, type Topic, TOPICS, type View } from '@fragua/contracts';
import {
  arg,
  type ChatCommand,
  COLORS,
  CommandTable,
  hiddenBy,
  lines,
  mayUse,
  optional,
  splitCommand,
  stoppedBy,
  usageOf,
  wordingOf,
} from '@fragua/gateway/chat';
import { LANGUAGES } from '@fragua/kernel';
import { type Chat, chatCommand } from './texts';

function isListed({ speaker, settings }: Chat, command: ChatCommand): boolean {
  return mayUse(speaker, command) && !hiddenBy(settings, command);
}

/** It names the shop and the areas. */
function firstSteps({ t, say, settings }: Chat): string | undefined {
  return settings.disabledTopics.some((topic) => topic === 'shop' || topic === 'fights')
    ? undefined
    : t.help.firstSteps(say);
}

function commandsOf(chat: Chat, topic: Topic): ChatCommand[] {
  return chat.gateway
    .get(CommandTable)
    .commands.filter((command) => command.topic === topic && command.wording && isListed(chat, command));
}

function topicMenu(chat: Chat, topics: readonly Topic[]): Menu {
  const options = topics.map((topic) => ({
    label: chat.t.help.topics[topic],
    action: chat.action('help-topic', { topic }),
  }));
  return { kind: 'menu', label: chat.t.help.pickTopic, options };
}

function listOf({ say }: Chat, commands: readonly ChatCommand[]): string {
  return lines(
    ...commands.map(
      (command) => `${say.command(usageOf(command, say.language))} — ${wordingOf(command, say.language)?.summary}`,
    ),
  );
}

function overview(chat: Chat, open?: Topic): View {
  const { t, say } = chat;
  const topics = TOPICS.filter((topic) => commandsOf(chat, topic).length > 0);
  const view = { footer: t.help.more(say), color: COLORS.plain, controls: [[topicMenu(chat, topics)]], replaces: true };
  if (open && topics.includes(open))
    return { ...view, title: t.help.topics[open], text: listOf(chat, commandsOf(chat, open)) };
  const names = (topic: Topic): string[] =>
    commandsOf(chat, topic).map((command) => say.command(wordingOf(command, say.language)?.name ?? command.id));
  return {
    ...view,
    title: t.help.title,
    text: firstSteps(chat),
    fields: topics.map((topic) => ({ name: t.help.topics[topic], value: names(topic).join(' · ') })),
  };
}

function commandHelp({ t, say }: Chat, command: ChatCommand): View {
  const { name, summary, args = {}, example } = wordingOf(command, say.language) ?? {};
  const names = LANGUAGES.flatMap((language) => wordingOf(command, language) ?? []).flatMap((each) => [
    each.name,
    ...(each.aliases ?? []),
  ]);
  const others = [...new Set(names)].filter((other) => other !== name);
  const fields = Object.entries(args).map(([key, [label, description]]) => {
    const choices = Object.values(command.args[key]?.choices ?? {}).map(
      (spellings) => spellings[LANGUAGES.indexOf(say.language)] ?? '',
    );
    return { name: label, value: lines(description, choices.join(' · ')) };
  });
  return {
    title: say.command(usageOf(command, say.language)),
    text: lines(
      summary,
      example && t.help.example(say.command(`${name} ${example}`)),
      command.admin && t.help.adminsOnly,
    ),
    fields,
    footer: others.length > 0 ? t.help.alsoCalled(others.join(', ')) : undefined,
    color: COLORS.plain,
  };
}

const help = chatCommand({
  id: 'help',
  topic: 'player',
  args: { command: optional(arg.word), member: optional(arg.word) },
  wording: (t) => t.help.help,
  run(chat, { command: typed, member = '' }) {
    if (typed === undefined) return Promise.resolve({ status: 'done', data: {}, view: overview(chat) });
    const table = chat.gateway.get(CommandTable);
    const words = splitCommand(`${typed} ${member}`, chat.settings.prefix);
    const { command } = table.byWords(words);
    const members = table.membersOf(words.word).filter((each) => isListed(chat, each));
    const topic = command && stoppedBy(chat.settings, command);
    if (topic) return Promise.resolve(refuse('topic_disabled', { topic }));
    if (command) {
      const view = commandHelp(chat, command);
      const others = command === table.byName(words.word) ? members.filter((each) => each !== command) : [];
      const listed = others.length > 0 ? [{ name: chat.t.help.inGroup, value: listOf(chat, others) }] : [];
      const fields = [...(view.fields ?? []), ...listed];
      return Promise.resolve({ status: 'done', data: { command: command.id }, view: { ...view, fields } });
    }
    if (members.length === 0) return Promise.resolve(table.unknown(words.word, chat.say.language));
    const view = { title: chat.t.help.inGroup, text: listOf(chat, members), color: COLORS.plain };
    return Promise.resolve({ status: 'done', data: {}, view });
  },
});

const helpTopic = chatCommand({
  id: 'help-topic',
  topic: 'player',
  args: { topic: arg.word },
  run: (chat, { topic }) =>
    Promise.resolve({
      status: 'done',
      data: {},
      view: overview(
        chat,
        TOPICS.find((known) => known === topic),
      ),
    }),
});

export const helpCommands = [help, helpTopic];
