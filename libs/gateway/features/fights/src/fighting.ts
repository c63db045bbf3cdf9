import { combat, type Control, inventory, refuse } from '@fragua/contracts';
import { arg, type ChatCommand, hidden, optional, type Outcome, Pager, usageOf } from '@fragua/gateway/chat';
import { showAreas } from './areas';
import { reportView, standingFight, withFightShown } from './fight-view';
import { type Chat, chatCommand } from './texts';

const ITEMS_PER_MENU = 25;

function outing(id: 'explore' | 'boss', contract: typeof combat.explore): ChatCommand {
  const command: ChatCommand = chatCommand({
    id,
    topic: 'fights',
    args: { area: optional(arg.area), level: optional(arg.number), version: hidden(arg.number) },
    wording: (t) => t.fights[id],
    async run(chat, { area, level, version }) {
      if (area === undefined) return askWhere(chat, command, id);
      const outcome = await chat.answer(contract, { area, level, version }, (report) => {
        const { mob, boss } = report.fight;
        return reportView(chat, report, chat.t.fights.appears(chat.say.template(mob.name), boss));
      });
      return withFightShown(chat, outcome);
    },
  });
  return command;
}

/** A bare `explorar` is what a newcomer types first, so its refusal comes with the areas to pick from. */
async function askWhere(chat: Chat, command: ChatCommand, id: 'explore' | 'boss'): Promise<Outcome> {
  const { t, say } = chat;
  const { name, args } = t.fights[id];
  const { view } = await showAreas(chat, undefined, id, t.fights.whichArea(say, usageOf(command, say.language)));
  return { ...refuse('missing_argument', { command: name, argument: args.area[0] }), view };
}

function move(id: 'attack' | 'skill' | 'auto' | 'flee'): ChatCommand {
  return chatCommand({
    id,
    topic: 'fights',
    args: { version: hidden(arg.number) },
    wording: (t) => t.fights[id],
    async run(chat, input) {
      const reply = await chat.send(combat[id], input);
      if (reply.status === 'refused' || !reply.data) return reply.status === 'refused' ? reply : { status: 'pending' };
      // The round has been played even when its loot is still on the way.
      const late = reply.status === 'pending';
      if (late) await chat.facts.learn(reply.data);
      const { autoStopped, rewardsLate } = chat.t.fights;
      const note = late ? rewardsLate : id === 'auto' && !reply.data.ending && autoStopped;
      return { ...reply, view: reportView(chat, reply.data, undefined, note) };
    },
  });
}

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
      pager.fetch((paging) => chat.ask(inventory.bag, { player, type: 'consumable', ...paging })),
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
  outing('explore', combat.explore),
  move('attack'),
  move('skill'),
  move('auto'),
  move('flee'),
  outing('boss', combat.challengeBoss),
  backToFight,
  fightItems,
];
