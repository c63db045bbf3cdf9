import { type Button, combat, gatheringRefusals, type KnownTool, toolTypeOf, type View } from '@fragua/contracts';
import { waysToGet } from '@fragua/features/bag';
import { arg, type ChatCommand, COLORS, inRows, lines, optional, type Outcome } from '@fragua/gateway/chat';
import { type InputOf, itemKeyOf, type ItemAsset, type Refusal } from '@fragua/kernel';
import { type Chat, chatCommand } from './texts';

const SHOWN_FINDS = 15;
const SHOWN_WAYS = 3;
/** A tool with this share of its durability left, or less, comes with a button that repairs it. */
const NEARLY_BROKEN = 0.2;

const ICONS = new Map(Object.entries({ pickaxe: '⛏️', rod: '🎣', axe: '🪓' } satisfies Record<KnownTool, string>));

function repairButton(chat: Chat, tool: ItemAsset): Button {
  return chat.button(chat.t.gathering.repair(chat.say.itemName(tool)), 'repair', { item: itemKeyOf(tool) });
}

function toolLine({ t, say }: Chat, tool: combat.Haul['tool']): string | null {
  if (!tool) return null;
  const { item, durability, maxDurability } = tool;
  if (durability === 0) return t.gathering.broke(say.asset(item));
  return durability === null
    ? t.gathering.usedTool(say.asset(item))
    : `${t.gathering.usedTool(say.asset(item))} ${say.bar(durability, maxDurability ?? 0)}`;
}

function haulView(chat: Chat, { area, level, goods, tool, cooldown, boost }: combat.Haul): View {
  const { say } = chat;
  const texts = chat.t.gathering;
  const finds = goods.slice(0, SHOWN_FINDS).map((lot) => say.lot(lot));
  const isWornOut = tool?.maxDurability && (tool.durability ?? 0) <= NEARLY_BROKEN * tool.maxDurability;
  return {
    title: `${ICONS.get(toolTypeOf(tool?.type ?? '')) ?? '🧺'} ${texts.place(say.template(area.name), level)}`,
    text: lines(
      finds.length > 0 ? texts.found : texts.nothingFound,
      ...finds,
      goods.length > finds.length && `… (+${goods.length - finds.length})`,
      boost && texts.boosted(say.multipliers(boost)),
      toolLine(chat, tool),
    ),
    footer: cooldown > 0 ? texts.readyIn(say.duration(cooldown)) : undefined,
    color: COLORS.good,
    controls: [
      [
        chat.button(texts.again, 'gather', { area: area.key, level }, { style: 'primary' }),
        ...(isWornOut ? [repairButton(chat, tool.item)] : []),
        chat.button(texts.waits, 'waits'),
      ],
    ],
  };
}

/** The refusal, with where each tool that would do comes from. */
async function toolShopping(chat: Chat, refusal: Refusal): Promise<View> {
  const { t, say } = chat;
  const { options, broken } = gatheringRefusals.no_tool.parse(refusal.details);
  await chat.facts.learn(refusal.details);
  const offered = await Promise.all(options.map(async (tool) => ({ tool, ...(await waysToGet(chat, tool)) })));
  const buttons = offered.map(({ tool, offer }) =>
    offer
      ? chat.button(t.gathering.buy(say.itemName(tool)), 'buy', offer)
      : chat.button(say.itemName(tool), 'item', { item: itemKeyOf(tool) }),
  );
  return {
    text: chat.refusalText(refusal),
    fields: offered.map(({ tool, ways }) => ({ name: say.asset(tool), value: lines(...ways.slice(0, SHOWN_WAYS)) })),
    color: COLORS.bad,
    controls: inRows([...(broken ? [repairButton(chat, broken)] : []), ...buttons]),
  };
}

async function gather(chat: Chat, wish: InputOf<typeof combat.gather>): Promise<Outcome> {
  const outcome = await chat.answer(combat.gather, wish, (haul) => haulView(chat, haul));
  return outcome.status === 'refused' && outcome.code === 'no_tool'
    ? { ...outcome, view: await toolShopping(chat, outcome) }
    : outcome;
}

function verb(id: 'gather' | 'mine' | 'fish' | 'chop', tool?: KnownTool): ChatCommand {
  return chatCommand({
    id,
    topic: 'fights',
    slash: tool === undefined,
    args: { area: optional(arg.area), level: optional(arg.number) },
    wording: (t) => t.gathering[id],
    run: (chat, { area, level }) => gather(chat, { area, level, tool }),
  });
}

export const gatheringCommands = [verb('gather'), verb('mine', 'pickaxe'), verb('fish', 'rod'), verb('chop', 'axe')];
