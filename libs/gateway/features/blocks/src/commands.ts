import { MAX_BLOCK_SECONDS, type Menu, refuse } from '@fragua/contracts';
import { arg, COLORS, lines, optional, Pager, userNamed } from '@fragua/gateway/chat';
import { type Block, Blocks, type ListedBlock, type UserId } from '@fragua/gateway/core';
import { type Answer, done, parseSpan, secondsUntil, splitSpan } from '@fragua/kernel';
import { type Chat, chatCommand } from './texts';

const BLOCKS_PER_PAGE = 10;
const DISCORD_ID = /^\d{17,20}$/;
/** A number that was surely meant as a time: a bare one, a negative one, or one that is joined to letters. */
const MEANT_AS_TIME = /^(?:[-+]\d|\d[\d.,]*(?:\p{L}|$))/u;

interface Target {
  readonly user: UserId;
  readonly name: string;
}

/** A person, and not their player: one who has left or has been erased can be named by their id. */
const person = {
  ...arg.player,
  async read(text: string, chat: Parameters<typeof arg.player.read>[1]): Promise<Answer<Target>> {
    const { speaker, gateway, guild } = chat;
    const user = await userNamed(text, chat);
    if (user === undefined) return refuse('invalid_target', { reason: 'not_a_player' });
    const [member, player] = await Promise.all([speaker.lookUp?.(user), gateway.people.known(guild, user)]);
    if (member?.bot) return refuse('invalid_target', { reason: 'bot' });
    if (speaker.lookUp && !member && player === undefined && !DISCORD_ID.test(user))
      return refuse('invalid_target', { reason: 'not_a_player' });
    const stored = player === undefined ? undefined : (await gateway.people.behind(guild, [player])).get(player);
    return done({ user, name: member?.name ?? stored?.name ?? user });
  },
};

/** Words that are no time, such as `20 cuentas falsas`, belong to the reason. */
const time = optional({
  ...arg.word,
  lengthIn: (text: string) => text.length - splitSpan(text).rest.length || Number(MEANT_AS_TIME.test(text)),
});

function termsText({ t, say, gateway }: Chat, { until, reason }: Block): string {
  const left = (end: number): string => say.duration(secondsUntil(end, gateway.clock.now()));
  return lines(
    until === null ? t.blocks.noEnd : t.blocks.until(say.date(until), left(until)),
    reason !== null && t.blocks.reason(reason),
  );
}

const block = chatCommand({
  id: 'block',
  topic: 'admin',
  admin: true,
  right: 'money',
  args: { user: person, time, reason: optional(arg.reason) },
  wording: (t) => t.blocks.block,
  async run(chat, { user: { user, name }, time: typed, reason }) {
    const texts = chat.t.blocks;
    const seconds = typed === undefined ? undefined : (parseSpan(typed) ?? 0);
    if (seconds !== undefined && (seconds < 1 || seconds > MAX_BLOCK_SECONDS))
      return refuse('invalid_input', { faults: [{ path: texts.block.args.time[0], message: texts.badTime }] });
    const made = await chat.gateway.get(Blocks).block(chat.nextCall(), user, { seconds, reason });
    if (made.status === 'refused') return made;
    const view = {
      title: texts.blocked(name),
      text: lines(termsText(chat, made.data), texts.effects),
      color: COLORS.good,
    };
    return { status: 'done', data: { user, ...made.data }, view };
  },
});

const unblock = chatCommand({
  id: 'unblock',
  topic: 'admin',
  admin: true,
  right: 'money',
  args: { user: person, reason: optional(arg.reason) },
  wording: (t) => t.blocks.unblock,
  async run(chat, { user: { user, name }, reason }) {
    const lifted = await chat.gateway.get(Blocks).lift(chat.nextCall(), user, reason);
    const texts = chat.t.blocks;
    const view = lifted
      ? { text: texts.lifted(name), color: COLORS.good }
      : { text: texts.wasNotBlocked(name), color: COLORS.plain };
    return { status: 'done', data: { user, lifted }, view };
  },
});

function liftMenu(chat: Chat, rows: readonly ListedBlock[]): Menu[][] {
  const options = rows.flatMap(({ player }) => {
    const user = player === null ? undefined : chat.mention(player);
    return player === null || user === undefined
      ? []
      : { label: chat.say.player(player), action: chat.action('unblock', { user }) };
  });
  return options.length > 0 ? [[{ kind: 'menu', label: chat.t.blocks.liftOne, options }]] : [];
}

const list = chatCommand({
  id: 'blocks',
  topic: 'admin',
  admin: true,
  right: 'either',
  args: { page: optional(arg.number) },
  wording: (t) => t.blocks.list,
  run(chat, { page }) {
    const { t, say } = chat;
    const pager = new Pager(page, BLOCKS_PER_PAGE);
    return pager.answer(
      async (paging) => done(await chat.gateway.get(Blocks).page(chat.guild, paging)),
      async ({ rows, total }) => {
        await chat.facts.learn(rows.map(({ player, by }) => [player, by]));
        const { footer, controls } = pager.navigation(chat, 'blocks', {}, { total });
        return {
          title: t.blocks.title(say.number(total)),
          text: total === 0 ? t.blocks.nobody : undefined,
          fields: rows.map((row) => ({
            name: row.player === null ? t.blocks.erased : say.player(row.player),
            value: lines(termsText(chat, row), row.by !== null && t.blocks.by(say.player(row.by))),
          })),
          footer,
          color: COLORS.plain,
          controls: [...controls, ...liftMenu(chat, rows)],
          replaces: true,
        };
      },
    );
  },
});

export const blockCommands = [block, unblock, list];
