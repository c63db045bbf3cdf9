import { combat, type DropOdds, type View } from '@fragua/contracts';
import { arg, COLORS, hidden, lines, optional, type Outcome, Pager } from '@fragua/gateway/chat';
import { isItem } from '@fragua/kernel';
import { menuRow } from './areas';
import { abilityName, dotted, fitting, mobTitle, pictureOf, range, statLine } from './figures';
import { type Chat, chatCommand } from './texts';

const MOBS_PER_PAGE = 10;
const ROOM_FOR_TAGS = 120;

/** Written `#tag`, so that it is not taken for a name. */
const tagArg = optional({ ...arg.word, looksLike: (word: string) => /^#./.test(word) });

function labels(chat: Chat, { level, tier, tags }: combat.MobCard, room?: number): string {
  const texts = chat.t.fights.world;
  const marked = tags.map((tag) => `#${tag}`);
  return dotted(level !== null && texts.level(level), texts.tier(tier), fitting(chat, marked, ' ', room));
}

function numbers(chat: Chat, { stats, xp }: combat.MobCard): string {
  const { t, say } = chat;
  return dotted(`${t.stats.hp} ${say.number(stats.hp)}`, statLine(chat, stats), say.lot({ asset: 'xp', quantity: xp }));
}

function dropText(chat: Chat, { asset, min, max }: DropOdds): string {
  if (min === max) return chat.say.lot({ asset, quantity: min });
  const [name, amount] = [chat.say.asset(asset), range(chat, { min, max })];
  return isItem(asset) ? `${name} x${amount}` : `${amount} ${name}`;
}

function behaviorText(chat: Chat, { behavior }: combat.ScaledMobCard): string {
  const { say } = chat;
  const texts = chat.t.fights.world;
  const { aggressive, pack, flee_threshold: fleesUnder, critChance, critMultiplier, abilities, maxRounds } = behavior;
  const names = abilities.map((ability) => abilityName(chat, ability));
  return lines(
    aggressive && texts.aggressive,
    pack && texts.pack,
    fleesUnder > 0 && texts.flees(say.percent(fleesUnder)),
    critChance > 0 && texts.critical(say.percent(critChance), say.number(critMultiplier)),
    names.length > 0 && texts.uses(fitting(chat, names, ' / ', 400)),
    maxRounds !== null && texts.maxRounds(maxRounds),
  );
}

function mobView(chat: Chat, mob: combat.ScaledMobCard): View {
  const { t, say } = chat;
  const texts = t.fights.world;
  const drops = mob.drops
    .toSorted((a, b) => b.chance - a.chance)
    .map((drop) => `${dropText(chat, drop)}: ${say.percent(drop.chance)}`);
  const places = mob.areas.map(
    ({ name, level, boss, chance }) =>
      `${t.fights.place(say.template(name), level)}: ${boss ? texts.asBoss : say.percent(chance)}`,
  );
  const fields = [
    { name: texts.statsAt(mob.areaLevel), value: numbers(chat, mob) },
    { name: texts.behavior, value: behaviorText(chat, mob) },
    { name: texts.drops, value: fitting(chat, drops, '\n') || texts.noDrops },
    { name: texts.habitats, value: fitting(chat, places, '\n') || texts.nowhere },
  ];
  return {
    title: mobTitle(chat, mob),
    text: lines(say.template(mob.description), labels(chat, mob, 400)),
    fields: fields.filter(({ value }) => value !== ''),
    image: pictureOf(chat, mob),
    color: COLORS.plain,
  };
}

async function listMobs(
  chat: Chat,
  filter: { tag?: string; level?: number },
  page: number | undefined,
): Promise<{ outcome: Outcome; found: boolean }> {
  const { t, say } = chat;
  const texts = t.fights.world;
  const { level } = filter;
  const tag = filter.tag?.replace(/^#(?=.)/, '');
  const pager = new Pager(page, MOBS_PER_PAGE);
  const list = await pager.fetch((paging) => chat.ask(combat.bestiary, { tag, level, ...paging }));
  if (list.status === 'refused') return { outcome: list, found: false };

  const { rows, total } = list.data;
  const { footer, controls } = pager.navigation(chat, 'mob', { tag, level }, list.data);
  const filtered = tag !== undefined || level !== undefined;
  const options = rows.map(({ key, name }) => ({
    label: say.template(name),
    action: chat.action('mob', { mob: key }),
  }));
  const view = {
    title: dotted(texts.mobsTitle, tag && `#${tag}`, level !== undefined && texts.level(level)),
    text: total > 0 ? undefined : filtered ? texts.noMatch(say) : texts.noMobs(say),
    fields: rows.map((mob) => ({
      name: mobTitle(chat, mob),
      value: lines(labels(chat, mob, ROOM_FOR_TAGS), numbers(chat, mob)),
    })),
    footer,
    color: COLORS.plain,
    controls: [...menuRow(texts.mobMenu, options), ...controls],
    replaces: true,
  };
  return { outcome: { ...list, view }, found: total > 0 };
}

export const mob = chatCommand({
  id: 'mob',
  topic: 'fights',
  args: { tag: tagArg, mob: optional(arg.mob), level: optional(arg.number), page: hidden(arg.number) },
  wording: (t) => t.fights.world.mob,
  async run(chat, { tag, mob: name, level, page }) {
    // A tag of several words leaves its tail where a name would stand.
    const typedTag = tag && [tag, name].filter(Boolean).join(' ');
    if (name === undefined || typedTag) return (await listMobs(chat, { tag: typedTag, level }, page)).outcome;
    const one = await chat.answer(combat.scaledMob, { name, level }, (card) => mobView(chat, card));
    if (one.status !== 'refused' || one.code !== 'unknown_mob') return one;
    const tagged = await listMobs(chat, { tag: name, level }, page);
    return tagged.found ? tagged.outcome : one;
  },
});
