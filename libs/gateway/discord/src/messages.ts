import { typedCommand } from '@fragua/gateway/chat';
import { meets } from '@fragua/kernel';
import { type GatewayMessageCreateDispatchData as Message, MessageType } from 'discord.js';
import { Answer } from './answer';
import type { Bot } from './bot';
import { lacking, post } from './channels';
import type { ChatCoins } from './chat-coins';
import type { PlayChannels } from './play-channels';
import { markdown } from './render/text';
import { arrive, deliver, replyTo } from './requests';
import { type Author, hintPrefix, speakerOf } from './speakers';
import { attachmentOf } from './uploads';
import type { Welcome } from './welcome';

const WRITTEN = [MessageType.Default, MessageType.Reply];

/** What follows the prefix, or a mention of the bot or of the role that Discord made for it. */
function callIn(
  bot: Bot,
  guild: string,
  content: string,
  prefix: string,
): { line: string; mentioned: boolean } | undefined {
  const text = content.trim();
  const [mention = '', id = ''] = /^<@[!&]?(\d+)>[\s,:]*/.exec(text) ?? [];
  const mentioned = mention !== '' && [id, bot.guild(guild)?.roles.cache.get(id)?.tags?.botId].includes(bot.self ?? '');
  const rest = mentioned ? text.slice(mention.length) : text;
  const prefixed = rest.toLowerCase().startsWith(prefix.toLowerCase());
  if (mentioned)
    return {
      line:
        prefixed && !bot.commands.byName(rest.split(/\s/)[0] ?? '')
          ? rest.slice(prefix.length)
          : rest.replace(/^[!/]/, ''),
      mentioned,
    };
  return prefixed ? { line: rest.slice(prefix.length), mentioned } : undefined;
}

/** Other bots share the prefix, so only our own words and their near misses are for us. */
function isForUs({ commands }: Bot, { word, command }: ReturnType<typeof typedCommand>): boolean {
  return /^[\p{L}\p{N}]/u.test(word) && (command !== undefined || commands.near(word).length > 0);
}

function authorOf(guild: string, { author, member, mentions }: Message): Author {
  const named = new Map(
    mentions.flatMap((user) => (user.member ? [[user.id, { user, nick: user.member.nick }] as const] : [])),
  );
  return { guild, user: author, nick: member?.nick, roles: member?.roles ?? [], named };
}

/** Typed messages: commands are answered, and all else is at most paid for. */
export class Messages {
  constructor(
    private readonly bot: Bot,
    private readonly coins: ChatCoins,
    private readonly welcome: Welcome,
    private readonly channels: PlayChannels,
  ) {}

  async hear(message: Message): Promise<void> {
    const { bot } = this;
    const { id, guild_id: guild, channel_id: channel, author } = message;
    if (!guild || author.bot || author.system || message.webhook_id || !WRITTEN.includes(message.type)) return;
    await this.welcome.meet(guild);
    const settings = await bot.gateway.settings.of(guild);
    const call = callIn(bot, guild, message.content, settings.prefix);
    const speaker = (): ReturnType<typeof speakerOf> => speakerOf(bot, authorOf(guild, message), settings);
    if (!call) {
      if (await this.channels.isAmong(guild, channel, settings.chatCoinChannels))
        await this.coins.reward(guild, id, speaker);
      return;
    }
    const text = `${settings.prefix}${call.line}`;
    const words = typedCommand(bot.commands, settings, text);
    const greeted = call.mentioned && call.line === '';
    if ((!greeted && !isForUs(bot, words)) || bot.isRepeat(id)) return;

    // A command whose reply could not be shown is not run.
    const missing = lacking(bot.guild(guild)?.channels.cache.get(channel), [
      'SendMessages',
      'EmbedLinks',
      'AttachFiles',
      'ReadMessageHistory',
    ]);
    if (missing.includes('SendMessages')) return;
    const open = await this.channels.elsewhere(guild, channel, words.command);
    // A near miss may be for another bot, which this channel is for.
    if (open) return words.command || greeted ? this.channels.hint(guild, channel, author.id, id, open) : undefined;
    const { discord } = await bot.textsOf(guild);
    const needed = missing.flatMap((name) =>
      name === 'EmbedLinks' || name === 'AttachFiles' ? [discord.permissions[name]] : [],
    );
    if (greeted || needed.length > 0) {
      const content = markdown(
        greeted ? discord.greeting(hintPrefix(bot) ?? settings.prefix) : discord.lacking(needed),
      );
      return void (await post(bot.rest, channel, { body: { content } }, bot.gateway.hash('reply', id)));
    }

    const [upload] = message.attachments;
    const request = { ...speaker(), id, input: { text }, attachment: upload && attachmentOf(upload) };
    const answer = new Answer(bot, { event: id, channel, replyTo: missing.length === 0 ? id : undefined });
    const reader = await arrive(bot, request, channel);
    await bot.replying(guild, async () => deliver(bot, request, reader, answer, await replyTo(bot, request)));
    if (request.admin && meets(request.rights, 'content')) await this.welcome.offerIn(guild, channel, id);
  }
}
