import { combat, type Control, inventory, refuse } from '@fragua/contracts';
import { arg, type ChatCommand, COLORS, hidden, optional, type Outcome, Pager, usageOf } from '@fragua/gateway/chat';
import type { Reply } from '@fragua/kernel';
import { showAreas } from './areas';
import { reportView, standingFight, withFightShown } from './fight-view';
import { rest } from './next-steps';
import { type Chat, chatCommand } from './texts';

const ITEMS_PER_MENU = 25;

/** The rounds have been played even when their loot is still on the way. */
async function played(
  chat: Chat,
  reply: Reply<combat.FightReport>,
  { opening = false, auto = false }: { opening?: boolean; auto?: boolean } = {},
): Promise<Outcome> {
  if (reply.status === 'refused' || !reply.data) return reply.status === 'refused' ? reply : { status: 'pending' };
  const late = reply.status === 'pending';
  if (late) await chat.facts.learn(reply.data);
  const { appears, autoStopped, rewardsLate } = chat.t.fights;
  const { ending, fight } = reply.data;
  const before = opening ? appears(chat.say.template(fight.mob.name), fight.boss) : undefined;
  return {
    ...reply,
    view: await reportView(chat, reply.data, before, late ? rewardsLate : auto && !ending && autoStopped),
  };
}

function outing(id: 'explore' | 'hunt' | 'boss'): ChatCommand {
  const command: ChatCommand = chatCommand({
    id,
    topic: 'fights',
    args: { area: optional(arg.area), level: optional(arg.number), version: hidden(arg.number) },
    wording: (t) => t.fights[id],
    async run(chat, place) {
      const reply = await (id === 'explore'
        ? chat.send(combat.explore, { ...place, stay: true })
        : chat.send(id === 'hunt' ? combat.hunt : combat.challengeBoss, place));
      if (reply.status !== 'refused') return played(chat, reply, { opening: true, auto: id === 'hunt' });
      if (reply.code === 'which_area') return askWhere(chat, command, id);
      if (reply.code !== 'cooldown') return withFightShown(chat, reply);
      await chat.facts.learn(reply.details);
      const again = chat.button(chat.t.fights.buttons.retry, id, place);
      return { ...reply, view: { text: chat.refusalText(reply), color: COLORS.bad, controls: [[again]] } };
    },
  });
  return command;
}

/** A bare `explorar` is what a newcomer types first, so its refusal comes with the areas to pick from. */
async function askWhere(chat: Chat, command: ChatCommand, id: 'explore' | 'hunt' | 'boss'): Promise<Outcome> {
  const { t, say } = chat;
  const { name, args } = t.fights[id];
  const { view } = await showAreas(chat, undefined, id, t.fights.whichArea(say, usageOf(command, say.language)));
  return { ...refuse('missing_argument', { command: name, argument: args.area[0] }), view };
}

function move(id: 'attack' | 'defend' | 'auto' | 'flee'): ChatCommand {
  return chatCommand({
    id,
    topic: 'fights',
    outlasts: true,
    args: { version: hidden(arg.number) },
    wording: (t) => t.fights[id],
    run: async (chat, input) => played(chat, await chat.send(combat[id], input), { auto: id === 'auto' }),
  });
}

const skill = chatCommand({
  id: 'skill',
  topic: 'fights',
  outlasts: true,
  args: { name: optional(arg.skill), version: hidden(arg.number) },
  wording: (t) => t.fights.skill,
  run: async (chat, input) => played(chat, await chat.send(combat.skill, input)),
});

const noFight = (): Outcome => refuse('no_fight', { expired: false });

const backToFight = chatCommand({
  id: 'fight',
  topic: 'fights',
  args: {},
  async run(chat) {
    const profile = await chat.ask(combat.profile, { player: chat.player });
    if (profile.status === 'refused') return profile;
    const view = standingFight(chat, profile.data);
    return view ? { ...profile, view } : noFight();
  },
});

const fightItems = chatCommand({
  id: 'fight-items',
  topic: 'fights',
  args: { page: hidden(arg.number) },
  async run(chat, { page }) {
    const { t, say, player } = chat;
    const pager = new Pager(page, ITEMS_PER_MENU);
    const [profile, bag] = await Promise.all([
      chat.ask(combat.profile, { player }),
      pager.fetch((paging) => chat.ask(inventory.bag, { player, usable: true, ...paging })),
    ]);
    if (profile.status === 'refused') return profile;
    if (bag.status === 'refused') return bag;
    const view = standingFight(chat, profile.data, bag.data.total === 0 ? t.fights.noItems(say) : '');
    if (!view) return noFight();

    const options = bag.data.rows.map(({ item, asset, quantity }) => ({
      label: `${say.itemName(asset)} x${say.number(quantity)}`,
      action: chat.action('use', { item, version: profile.data.version }),
    }));
    const menu: Control[][] = options.length > 0 ? [[{ kind: 'menu', label: t.fights.pickItem, options }]] : [];
    const pages = pager.navigation(chat, 'fight-items', {}, bag.data).controls;
    return { ...bag, view: { ...view, controls: [...(view.controls ?? []), ...menu, ...pages] } };
  },
});

export const fightingCommands = [
  outing('explore'),
  outing('hunt'),
  move('attack'),
  skill,
  move('defend'),
  move('auto'),
  move('flee'),
  outing('boss'),
  backToFight,
  fightItems,
  rest,
];
