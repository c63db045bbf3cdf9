import { type Button, combat, crafting, economy, inventory, match, progress, refuse } from '@fragua/contracts';
import { arg, COLORS, hidden, lines, optional, type Outcome } from '@fragua/gateway/chat';
import { type Answer, done, goodsOf, MINUTE, type PlayerId, RESET_PARTS, type ResetPart } from '@fragua/kernel';
import { leadingParts, lengthOfParts, partsText, partSwitches } from './parts';
import { type Chat, chatCommand } from './texts';
import { isResetInTime } from './waiting';

const CONFIRMATION_LIFE = 10 * MINUTE;
const NO_PARTS = '-';

interface Order {
  readonly player: PlayerId;
  readonly parts: ResetPart[];
  readonly reason?: string;
}

function worded<T>(answer: Answer<T>, words: (data: T) => string): Answer<string> {
  return answer.status === 'done' ? done(words(answer.data)) : answer;
}

async function belongingsOf(chat: Chat, player: PlayerId): Promise<Answer<string>> {
  const paging = { player, limit: 1 };
  const [bag, stall, jobs, profile] = await Promise.all([
    chat.ask(inventory.bag, paging),
    chat.ask(inventory.stall, paging),
    chat.ask(crafting.jobs, { player, limit: 500 }),
    chat.ask(combat.profile, { player }),
  ]);
  if (bag.status === 'refused') return bag;
  if (stall.status === 'refused') return stall;
  if (jobs.status === 'refused') return jobs;
  return worded(profile, ({ equipment }) =>
    chat.t.resets.losses.bag(bag.data.total, Object.keys(equipment).length, jobs.data.rows.length, stall.data.total),
  );
}

async function lossOf(chat: Chat, player: PlayerId, part: ResetPart): Promise<Answer<string>> {
  const { say } = chat;
  const { losses } = chat.t.resets;
  switch (part) {
    case 'money':
      return worded(await chat.ask(economy.wallet, { player }), (wallet) => losses.money(say.goods(goodsOf(wallet))));
    case 'bag':
      return belongingsOf(chat, player);
    case 'level':
      return worded(await chat.ask(combat.profile, { player }), ({ level, xp }) => losses.level(level, say.number(xp)));
    case 'rating':
      return worded(await chat.ask(match.duelist, { player }), (record) =>
        losses.rating(say.number(record.rating), record),
      );
    case 'quests':
      return done(losses.quests);
  }
}

async function preview(chat: Chat, { player, parts, reason }: Order): Promise<Outcome> {
  const texts = chat.t.resets;
  const losses: string[] = [];
  for (const loss of await Promise.all(parts.map((part) => lossOf(chat, player, part)))) {
    if (loss.status === 'refused') return loss;
    losses.push(loss.data);
  }
  const args = { player: chat.mention(player), why: reason };
  const switched = (label: string, other: ResetPart[]): Button =>
    chat.button(label, 'reset', { ...args, parts: other.join() || NO_PARTS });
  const confirmed = { ...args, parts: parts.join(), shownAt: chat.gateway.clock.now() };
  return {
    status: 'done',
    data: { player, parts, finished: false },
    view: {
      title: texts.preview(chat.say.player(player)),
      text: lines(...losses, parts.length === 0 ? texts.chooseParts : texts.stays, reason && texts.reason(reason)),
      footer: texts.nothingYet,
      color: COLORS.waiting,
      controls: [
        partSwitches(chat, parts, switched),
        [chat.button(texts.confirm, 'reset', confirmed, { style: 'danger', disabled: parts.length === 0 })],
      ],
      replaces: true,
    },
  };
}

/** The command's id is the preview's, so a second press of its button resets nothing that was earned since the first. */
async function carryOut(chat: Chat, order: Order, shownAt: number): Promise<Outcome> {
  const { gateway, guild, say } = chat;
  const { player, parts, reason } = order;
  if (Math.abs(gateway.clock.now() - shownAt) > CONFIRMATION_LIFE) return refuse('stale', {});
  const id = gateway.hash('reset', chat.speaker.user, shownAt, player, parts.join(), reason ?? '');
  const ordered = await gateway.call(progress.resetPlayer, { ...chat.nextCall(), id }, order);
  if (ordered.status !== 'done') return ordered;
  const finished = await isResetInTime(gateway, guild, ordered.data.reset);
  const texts = chat.t.resets;
  const text = (finished ? texts.done : texts.underWay)(say.player(player), partsText(chat, parts));
  const view = { text: lines(text, reason && texts.reason(reason)), color: finished ? COLORS.good : COLORS.waiting };
  return {
    status: finished ? 'done' : 'pending',
    data: { ...ordered.data, finished },
    view: { ...view, replaces: true },
  };
}

export const reset = chatCommand({
  id: 'reset',
  topic: 'admin',
  admin: true,
  right: 'money',
  args: {
    player: arg.player,
    parts: optional({ ...arg.word, lengthIn: lengthOfParts }),
    reason: optional(arg.reason),
    why: hidden(arg.reason),
    shownAt: hidden(arg.number),
  },
  wording: (t) => t.resets.reset,
  async run(chat, { player, parts: typed, reason, why = reason, shownAt }) {
    const texts = chat.t.resets;
    const { parts, rest } = leadingParts(typed ?? '', chat.settings);
    if (typed !== undefined && typed !== NO_PARTS && (parts.length === 0 || rest !== '')) {
      const refusal = refuse('invalid_argument', { command: texts.reset.name, typed: rest.slice(0, 100) });
      return { ...refusal, view: { text: texts.whichParts(chat.say), color: COLORS.bad } };
    }
    const order = { player, parts: typed === undefined ? [...RESET_PARTS] : parts, reason: why };
    return shownAt === undefined ? preview(chat, order) : carryOut(chat, order, shownAt);
  },
});
