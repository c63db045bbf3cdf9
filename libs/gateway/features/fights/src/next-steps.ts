import { type Button, combat, inventory } from '@fragua/contracts';
import { COLORS, inRows, lines } from '@fragua/gateway/chat';
import { gauges, isLow } from './figures';
import { type Chat, chatCommand } from './texts';

/** How many kinds of consumable are looked at, and how many that heal get a button. */
const ITEMS_TRIED = 12;
const CURES_SHOWN = 2;

/** What a player can do between fights. The first button is never one that leads to a likely defeat. */
export interface Steps {
  readonly text: string;
  readonly buttons: Button[];
}

async function cures(chat: Chat, version: number): Promise<Button[]> {
  const { t, say, player } = chat;
  const bag = await chat.ask(inventory.bag, { player, type: 'consumable', limit: ITEMS_TRIED });
  const held = await Promise.all(
    (bag.status === 'done' ? bag.data.rows : []).map(async ({ item, asset }) => {
      const found = await chat.ask(inventory.findHeld, { player, name: item });
      const effect = found.status === 'done' && found.data.item.metadata.effect;
      return effect === 'heal' || effect === 'heal_hp' ? [{ item, asset }] : [];
    }),
  );
  const buttons = held
    .flat()
    .slice(0, CURES_SHOWN)
    .map(({ item, asset }) =>
      chat.button(t.fights.buttons.heal(say.itemName(asset)), 'use', { item, version }, { style: 'success' }),
    );
  return buttons.length > 0 ? buttons : [chat.button(t.fights.buttons.shop, 'shop')];
}

function wayButton(chat: Chat, { way, area, level, risky }: combat.Prospect, version: number): Button {
  const labels = chat.t.fights.buttons;
  const label = {
    again: labels.again,
    below: labels.levelBelow(level),
    above: labels.nextLevel(level),
    boss: labels.boss,
    elsewhere: labels.elsewhere(chat.say.template(area.name)),
  }[way];
  const command = way === 'boss' ? 'boss' : 'explore';
  return chat.button(
    risky ? labels.risky(label) : label,
    command,
    { area: area.key, level, version },
    { style: risky ? 'danger' : 'secondary' },
  );
}

/** What this win has opened, besides what its progress tells, and what still bars the level above. */
function openings({ t, say }: Chat, { prospects, gate }: combat.Outlook, report: combat.FightReport): string {
  const { progress: texts, place } = t.fights;
  const { levelReached, rewards, progress } = report;
  const opened = prospects.filter(({ way, visited, items }) => {
    const isNew = !visited && (way === 'elsewhere' || (way === 'above' && !progress?.justCleared));
    return isNew && (levelReached !== null || items.some(({ asset }) => rewards.some((lot) => lot.asset === asset)));
  });
  return lines(
    ...opened.map(({ area, level }) =>
      texts.mayEnter(
        place(say.template(area.name), level),
        say.command(`${t.fights.explore.name} ${area.key} ${level}`),
      ),
    ),
    gate &&
      (gate.minLevel === null
        ? texts.needsItems(gate.level, say.goods(gate.items.slice(0, 5)))
        : texts.needsLevel(gate.level, gate.minLevel)),
  );
}

async function stepsOf(chat: Chat, outlook: combat.Outlook, report?: combat.FightReport): Promise<Steps> {
  const { t, say } = chat;
  const { recovery: texts, buttons: labels } = t.fights;
  const { version, vitals, recovery, prospects } = outlook;
  const [best] = prospects;
  const rest = best?.rest ?? (isLow(vitals) ? recovery : 0);
  const ways = prospects
    .filter((prospect) => prospect === best || prospect.way !== 'below' || report?.ending !== 'won')
    .map((prospect) => wayButton(chat, prospect, version));
  const again = prospects.find(({ way }) => way === 'again');
  const [first, ...others] = [
    ...(rest > 0 ? [chat.button(labels.rest(say.duration(rest)), 'rest'), ...(await cures(chat, version))] : []),
    ...(ways.length > 0 ? ways : [chat.button(t.fights.world.areasTitle, 'areas')]),
    ...(again ? [chat.button(labels.hunt, 'hunt', { area: again.area.key, level: again.level, version })] : []),
    chat.button(labels.profile, 'profile'),
  ];
  return {
    text: lines(
      report?.ending === 'won' && openings(chat, outlook, report),
      isLow(vitals) && report?.ending !== 'lost' && texts.low,
      rest > 0 &&
        (rest < recovery
          ? texts.enoughIn(say.duration(rest), say.duration(recovery))
          : texts.fullIn(say.duration(recovery))),
      best?.risky && texts.outmatched(say),
    ),
    buttons: [{ ...first, style: 'primary' }, ...others],
  };
}

/** Nothing if the advice cannot be had: the reply to a command that was done must still go out. */
export async function nextSteps(chat: Chat, report?: combat.FightReport): Promise<Steps | undefined> {
  const outlook = await chat.ask(combat.outlook, { player: chat.player });
  return outlook.status === 'done' ? stepsOf(chat, outlook.data, report) : undefined;
}

/** Rest comes by itself. This shows how far it has come, and the ways on once it is enough. */
export const rest = chatCommand({
  id: 'rest',
  topic: 'fights',
  args: {},
  run: (chat) =>
    chat.answer(combat.outlook, { player: chat.player }, async (outlook) => {
      const texts = chat.t.fights.recovery;
      const { text, buttons } = await stepsOf(chat, outlook);
      const ready = outlook.prospects[0]?.rest === 0;
      return {
        title: texts.title,
        text: lines(gauges(chat, outlook.vitals), ready && texts.ready, text),
        color: ready ? COLORS.good : COLORS.waiting,
        controls: inRows(buttons),
        replaces: true,
      };
    }),
});
