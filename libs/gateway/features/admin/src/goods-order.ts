import { refuse } from '@fragua/contracts';
import {
  arg,
  COLORS,
  cut,
  lines,
  mentionedUser,
  optional,
  type Outcome,
  readGoods,
  type TypedLot,
  type Values,
  whyReasonIsTooLong,
} from '@fragua/gateway/chat';
import { type Answer, done, type PlayerId } from '@fragua/kernel';
import { forEach, isUnfinished, MAX_PLAYERS } from './several';
import type { Chat } from './texts';

const REASON = /(?:^|\s)(?:(?:motivo|raz[oó]n|reason)\s?:|--(?=\s))/i;
const MENTION = String.raw`<@!?[\w-]{1,64}>|@[\w-]{1,64}|\d{17,20}`;
const FIRST_MENTION = new RegExp(String.raw`^[\s,]*(?:(?:y|e|and)\s+)?(${MENTION})(?![\w-])`, 'i');
/** At the end a bare id would be an amount. */
const LAST_MENTION = /(?:\s(?:y|e|and))?\s(<@!?[\w-]{1,64}>|@[\w-]{1,64}),?$/i;
/** Characters for each player's line of a reply. */
const LINE_ROOM = 150;

/** A slash command has an option for each of these. In a message they are found within the goods. */
const apart = optional({ ...arg.text, looksLike: () => false });

export const ORDER_ARGS = { player: arg.player, goods: arg.text, others: apart, reason: apart };

export interface Order {
  readonly players: readonly PlayerId[];
  readonly lots: readonly TypedLot[];
  /** The goods as they were typed. */
  readonly typed: string;
  readonly reason?: string;
}

/** Takes the mentions off both ends of a text. */
function withoutMentions(text: string): { mentions: string[]; rest: string } {
  const mentions: string[] = [];
  let rest = text.trim();
  while (mentions.length <= 2 * MAX_PLAYERS) {
    const found = FIRST_MENTION.exec(rest) ?? LAST_MENTION.exec(rest);
    if (!found?.[1]) break;
    mentions.push(found[1]);
    rest = (rest.slice(0, found.index) + rest.slice(found.index + found[0].length)).trim();
  }
  return { mentions, rest: rest.replace(/^,\s*/, '') };
}

/** Reads `@ana @bea 500 monedas, 3 madera motivo: torneo`. */
export async function readOrder(
  chat: Chat,
  which: 'grant' | 'remove',
  given: Values<typeof ORDER_ARGS>,
): Promise<Answer<Order>> {
  const { name: command, args } = chat.t.admin[which];
  const invalid = (path: string, message: string): Answer<Order> =>
    refuse('invalid_input', { faults: [{ path, message }] });
  const mark = REASON.exec(given.goods);
  const reason = given.reason ?? (mark ? given.goods.slice(mark.index + mark[0].length).trim() : undefined);
  const tooLong = whyReasonIsTooLong(chat, reason);
  if (tooLong) return tooLong;

  const [inGoods, others] = [withoutMentions(given.goods.slice(0, mark?.index)), withoutMentions(given.others ?? '')];
  const mentions = [
    ...new Map([...inGoods.mentions, ...others.mentions].map((text) => [mentionedUser(text), text])).values(),
  ];
  const tooMany = invalid(args.others[0], chat.t.admin.manyPlayers(MAX_PLAYERS));
  if (mentions.length > MAX_PLAYERS) return tooMany;
  if (others.rest !== '') return refuse('invalid_target', { reason: 'not_a_player' });
  if (inGoods.rest === '') return refuse('missing_argument', { command, argument: args.goods[0] });
  const lots = await readGoods(chat, inGoods.rest);
  if (lots.status === 'refused') return lots;

  const players = new Set([given.player]);
  for (const mention of mentions) {
    const player = await arg.player.read(mention, chat, true);
    if (player?.status === 'refused') return player;
    if (player) players.add(player.data);
  }
  if (players.size > MAX_PLAYERS) return tooMany;
  return done({ players: [...players], lots: lots.data, typed: inGoods.rest, reason: reason || undefined });
}

/** Acts on each player, and tells what came of each. With one player the reply is that player's. */
export async function carryOut(
  chat: Chat,
  { players, reason }: Order,
  act: (chat: Chat, player: PlayerId) => Promise<Outcome>,
): Promise<Outcome> {
  const why = reason && chat.t.admin.reason(reason);
  const outcomes = await forEach(players, async (player) => ({
    player,
    outcome: await act(players.length > 1 ? chat.part(player) : chat, player),
  }));
  const all = outcomes.map(({ outcome }) => outcome);
  const [first] = all;
  if (first && all.length === 1)
    return first.status === 'done' ? { ...first, view: { ...first.view, text: lines(first.view.text, why) } } : first;
  const allRefused = all.every(({ status }) => status === 'refused');
  if (isUnfinished(all)) return allRefused ? refuse('unavailable', {}) : { status: 'pending' };

  await chat.facts.learn(all.map((outcome) => outcome.status === 'refused' && outcome.details));
  const told = outcomes.map(({ player, outcome }) => {
    const line =
      outcome.status === 'refused'
        ? `⚠️ ${chat.say.player(player)}: ${chat.refusalText(outcome)}`
        : (outcome.view?.text ?? '');
    return cut(line, LINE_ROOM);
  });
  const color = allRefused ? COLORS.bad : all.every(({ status }) => status === 'done') ? COLORS.good : COLORS.waiting;
  const view = { text: lines(...told, why), color };
  if (allRefused && first?.status === 'refused') return { ...first, view };
  const rows = outcomes.map(({ player, outcome }) => ({ player, ...outcome, view: undefined }));
  return { status: 'done', data: { rows }, view };
}
