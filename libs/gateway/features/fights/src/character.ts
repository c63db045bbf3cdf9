import { type Button, combat, type Field, GEAR_SLOTS, type GearSlot, type View } from '@fragua/contracts';
import { titlesOf } from '@fragua/features/quests';
import { arg, choiceOf, type Choices, COLORS, hidden, inRows, lines, optional } from '@fragua/gateway/chat';
import { duelRatingOf } from './duel-rating';
import { reportView, withFightShown } from './fight-view';
import { BLOW_STATS, dotted, fitting, gauges, statChange, statLine } from './figures';
import { nextSteps } from './next-steps';
import { skillList } from './skills';
import { type Chat, chatCommand } from './texts';

const SLOTS: Choices<GearSlot> = {
  weapon: ['arma', 'weapon'],
  armor: ['armadura', 'armor', 'armour'],
  accessory: ['accesorio', 'accessory'],
};
const EVERYTHING: Choices<'all'> = { all: ['todo', 'all'] };

function slotOrItem(typed: string): { slot?: GearSlot; item?: string } {
  const slot = choiceOf(SLOTS, typed);
  return slot ? { slot } : { item: typed };
}

function wornText(chat: Chat, worn: combat.Worn): string {
  const { t, say } = chat;
  const { asset, durability, maxDurability } = worn;
  if (durability === 0) return dotted(say.asset(asset), t.fights.character.broken);
  return dotted(
    say.asset(asset),
    ...BLOW_STATS.map((stat) => worn[stat] !== 0 && statChange(chat, stat, worn[stat])),
    durability !== null && t.fights.character.durability(say.number(durability), say.number(maxDurability ?? 0)),
  );
}

function profileButtons(chat: Chat, { fight, equipment, version }: combat.Profile): Button[] {
  const texts = chat.t.fights.character;
  if (fight) return [chat.button(texts.backToFight, 'fight', {}, { style: 'primary' })];
  const cost = Object.values(equipment).reduce((sum, { repairCost }) => sum + repairCost, 0);
  const mend = chat.button(texts.repairAll(chat.say.lot({ asset: 'coins', quantity: cost })), 'repair', { version });
  return [chat.button(chat.t.fights.world.areasTitle, 'areas'), ...(cost > 0 ? [mend] : [])];
}

function profileView(chat: Chat, profile: combat.Profile, rating: number | null, title?: string): View {
  const { t, say } = chat;
  const texts = t.fights.character;
  const { player, level, xp, levelXp, nextLevelXp, equipment, skills, boons, owedRoles, fight } = profile;
  const gear = GEAR_SLOTS.map((slot) => {
    const worn = equipment[slot];
    return `${t.slots[slot]}: ${worn ? wornText(chat, worn) : texts.emptySlot}`;
  });
  const running = boons.map(
    ({ item, stat, amount, seconds }) =>
      `${say.asset(item)}: ${texts.boon(statChange(chat, stat, amount), say.duration(seconds))}`,
  );
  const fields: Field[] = [
    { name: t.stats.hp, value: say.bar(profile.hp, profile.maxHp), inline: true },
    { name: t.stats.mana, value: say.bar(profile.mana, profile.maxMana), inline: true },
    { name: texts.experience, value: say.bar(xp - levelXp, nextLevelXp - levelXp), inline: true },
    { name: texts.equipment, value: lines(...gear) },
    ...(skills.length > 0 ? [{ name: t.fights.skills.title, value: skillList(chat, skills) }] : []),
    ...(running.length > 0 ? [{ name: texts.boons, value: fitting(chat, running, '\n') }] : []),
  ];
  return {
    title: texts.title(say.player(player), say.number(level)),
    text: lines(
      title !== undefined && `🎖️ ${title}`,
      statLine(chat, profile),
      rating !== null && texts.duelRating(rating),
      fight && texts.fighting(say.template(fight.mob.name), t.fights.place(say.template(fight.area.name), fight.level)),
      ...profile.roles.map(
        ({ role, seconds }) => seconds !== null && texts.timedRole(chat.roleName(role), say.duration(seconds)),
      ),
      owedRoles.length > 0 && texts.owedRoles(owedRoles.length),
    ),
    fields,
    footer: texts.totalXp(say.number(xp)),
    color: COLORS.plain,
    controls: inRows(player === chat.player ? profileButtons(chat, profile) : []),
  };
}

function outcomeText(chat: Chat, outcome: combat.ItemOutcome): string | undefined {
  const { say } = chat;
  const texts = chat.t.fights.character;
  switch (outcome.type) {
    case 'restored':
      return texts.restored(say.number(outcome.amount), outcome.stat);
    case 'boon': {
      const { stat, amount, seconds } = outcome;
      return stat === 'hp' || stat === 'mana'
        ? texts.restoring(say.number(amount), stat, say.duration(seconds))
        : texts.buffed(statChange(chat, stat, amount), say.duration(seconds));
    }
    case 'role':
      return outcome.seconds === undefined ? texts.roleEarned : texts.roleEarnedFor(say.duration(outcome.seconds));
    case 'teleport':
      return undefined;
  }
}

/** `Ataque 10 → 20`, for each stat that a change of gear moved. */
function comparison({ t, say }: Chat, { before, after }: { before: combat.Stats; after: combat.Stats }): string {
  const moved = BLOW_STATS.filter((stat) => before[stat] !== after[stat]);
  return dotted(...moved.map((stat) => `${t.stats[stat]} ${say.number(before[stat])} → ${say.number(after[stat])}`));
}

const profile = chatCommand({
  id: 'profile',
  topic: 'player',
  args: { player: optional(arg.subject) },
  wording: (t) => t.fights.character.profile,
  async run(chat, { player = chat.player }) {
    const found = await chat.ask(combat.profile, { player });
    if (found.status === 'refused') return found;
    const [rating, titles] = await Promise.all([
      duelRatingOf(chat.gateway, chat.guild, player),
      titlesOf(chat, [player]),
    ]);
    const view = profileView(chat, found.data, rating, titles.get(player));
    return { status: 'done', data: { ...found.data, rating }, view };
  },
});

const use = chatCommand({
  id: 'use',
  topic: 'items',
  args: { item: arg.item, version: hidden(arg.number) },
  wording: (t) => t.fights.character.use,
  run: (chat, input) =>
    chat.answer(combat.use, { ...input, roles: chat.speaker.roles }, async ({ item, outcome, vitals, report }) => {
      const used = chat.t.fights.character.used(chat.say.asset(item));
      const text = [used, outcomeText(chat, outcome)].filter(Boolean).join(' ');
      if (report) return reportView(chat, report, text);
      const steps = 'stat' in outcome && outcome.stat === 'hp' ? await nextSteps(chat) : undefined;
      return {
        text: lines(text, outcome.type === 'restored' && gauges(chat, vitals), steps?.text),
        color: COLORS.good,
        controls: steps && inRows(steps.buttons),
      };
    }),
});

const equip = chatCommand({
  id: 'equip',
  topic: 'items',
  args: { item: arg.item, version: hidden(arg.number) },
  wording: (t) => t.fights.character.equip,
  async run(chat, input) {
    const { t, say } = chat;
    const texts = t.fights.character;
    const outcome = await chat.answer(combat.equip, input, ({ slot, worn, displaced, ...stats }) => ({
      text: lines(
        texts.equipped(say.asset(worn.asset), t.slots[slot]),
        displaced && texts.toBag(say.asset(displaced)),
        worn.durability === 0 && texts.equippedBroken(say),
        comparison(chat, stats),
      ),
      color: COLORS.good,
    }));
    return withFightShown(chat, outcome);
  },
});

const unequip = chatCommand({
  id: 'unequip',
  topic: 'items',
  args: { item: arg.item, version: hidden(arg.number) },
  wording: (t) => t.fights.character.unequip,
  async run(chat, { item: typed, version }) {
    const outcome = await chat.answer(combat.unequip, { ...slotOrItem(typed), version }, ({ item, ...stats }) => ({
      text: lines(chat.t.fights.character.toBag(chat.say.asset(item)), comparison(chat, stats)),
      color: COLORS.good,
    }));
    return withFightShown(chat, outcome);
  },
});

const repair = chatCommand({
  id: 'repair',
  topic: 'items',
  args: { item: optional(arg.item), version: hidden(arg.number) },
  wording: (t) => t.fights.character.repair,
  async run(chat, { item: typed, version }) {
    const { say } = chat;
    const texts = chat.t.fights.character;
    const what = typed === undefined || choiceOf(EVERYTHING, typed) ? {} : slotOrItem(typed);
    const outcome = await chat.answer(combat.repair, { ...what, version }, ({ repaired, paid }) => ({
      text: lines(
        texts.repaired(say.goods(paid)),
        ...repaired.map(({ item, durability }) =>
          dotted(say.asset(item), texts.durability(say.number(durability), say.number(durability))),
        ),
      ),
      color: COLORS.good,
    }));
    return withFightShown(chat, outcome);
  },
});

export const characterCommands = [profile, use, equip, unequip, repair];
