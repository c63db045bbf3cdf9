import { combat, economy, inventory, match, progress } from '@fragua/contracts';
import type { ChatReply } from '@fragua/gateway/chat';
import { type Reply, RESET_PARTS } from '@fragua/kernel';
import { newId } from '@fragua/runtime';
import { choicesOf, type TestGuild, type TestPlayer } from './test-guild';
import { tourPursuits } from './tour-world';

const PURSE = { coins: 1000, gems: 5, items: { peat: 20, ore: 10, tin: 6, pick: 2, crate: 2, fossil: 1 } };

/**
 * Two players use every feature in a guild that has the tour's world, so that every type of event is written. They
 * leave things unfinished too: `one` has a job running, a fight open and a trade proposed, and both are in a duel for
 * coins.
 */
export async function takeTour(guild: TestGuild, one: TestPlayer, other: TestPlayer): Promise<void> {
  for (const player of [one, other]) await player.grant(PURSE);
  await pursuits(guild, one);
  await dealings(guild, one, other);
  await market(one, other);
  await mistakes(guild, one);
  await play(await guild.admin(), `block @${other.user} 1h fake accounts`, `unblock @${other.user}`);
  await workshop(guild, one);
  await fights(guild, one);
  await roles(guild, other);
  await raid(guild, one);
  await boost(guild);
  await season(guild);
  await duels(one, other);
  await play(one, 'smelt ore 3', 'explore quarry', 'attack', `trade @${other.user} 2 peat for 5 coins`);
  await guild.game.settle();
}

/** The first kill brings a level, which progress learns of by asking before it reads of it. The last clears the quarry. */
async function pursuits(guild: TestGuild, player: TestPlayer): Promise<void> {
  await guild.define(tourPursuits);
  await guild.game.settle();
  const { xp, nextLevelXp } = await player.get(combat.profile, { player: player.id });
  await player.grant({ xp: nextLevelXp - xp - 1 });
  for (let win = 0; win < 5; win++) {
    await play(player, 'explore quarry', 'auto');
    await guild.game.advance(600);
  }
  // Deeds are summed up only once there are over a hundred.
  for (let deed = 0; deed < 96; deed++) await play(player, 'equip pick', 'unequip pick');
  await guild.game.advance(7 * 3600);
  await play(player, 'title Digger');
}

async function dealings(guild: TestGuild, one: TestPlayer, other: TestPlayer): Promise<void> {
  const admin = await guild.admin();
  await play(one, 'daily', 'buy tea 3', 'buy badge 2', 'sell peat 2', 'open crate');
  await play(one, `pay @${other.user} 25`, `give @${other.user} tea`);
  await play(other, `pay @${one.user} 1 gems`);
  await play(admin, `remove @${one.user} 3 coins`);
  await admin.get(inventory.items.retire, { name: 'fossil' });
  must('a paid message', await guild.game.gateway.call(economy.rewardMessage, asService(guild), { player: one.id }));

  const propose = async (): Promise<string> => {
    await play(one, `trade @${other.user} 1 tin for 2 gems`);
    return (await other.get(inventory.trades, {})).trades.at(-1)?.trade ?? '';
  };
  await play(other, `trade-accept ${await propose()}`);
  await play(other, `trade-decline ${await propose()}`);
  await play(one, `trade-decline @${other.user} ${await propose()}`);
  // The gems are gone by the time it is accepted, so the exchange is refused halfway and the tin goes back.
  const doomed = await propose();
  await play(other, `pay @${one.user} all gems`);
  const { code } = await other.say(`trade-accept ${doomed}`);
  if (code !== 'not_enough') throw new Error(`a trade without the gems ended as ${code ?? 'done'}`);
  await play(other, `trade-decline ${doomed}`);
}

/** One listing sells in part and is withdrawn. Another stays open. */
async function market(one: TestPlayer, other: TestPlayer): Promise<void> {
  const { id: listing } = await one.get(inventory.createListing, { item: 'peat', quantity: 2, price: 9 });
  await other.get(inventory.buyListing, { listing });
  await play(one, `market withdraw ${listing}`);
  await other.get(inventory.createListing, { item: 'peat', price: 11 });
}

/** A purchase and an imported balance, each undone, which leaves the player with what they had. */
async function mistakes(guild: TestGuild, player: TestPlayer): Promise<void> {
  const admin = await guild.admin();
  const bought = await player.get(economy.buy, { item: 'tea' });
  const imported = await admin.get(economy.importBalance, { player: player.id, coins: 70 });
  for (const { exchange } of [bought, imported]) await admin.get(economy.undo, { exchange, reason: 'a mistake' });
}

async function workshop(guild: TestGuild, player: TestPlayer): Promise<void> {
  await play(player, 'craft lamp', 'smelt ore 1');
  await guild.game.advance(600);
  await play(player, 'smelt ore 2', 'cancel');
  for (const button of [-1, 0]) {
    const choice = choicesOf((await play(player, 'mutate pick')).view).at(button);
    must('a mutation', await player.chat({ action: choice?.action ?? '' }));
  }
}

async function fights(guild: TestGuild, player: TestPlayer): Promise<void> {
  await play(player, 'mine', 'repair pick', 'equip pick', 'use tea', 'explore quarry', 'attack', 'auto', 'repair');
  await guild.define({ areas: [{ key: 'den', name: 'Den', levels: [{ bossKey: 'mole', firstWin: { gems: 1 } }] }] });
  await play(player, 'boss den', 'defend', 'auto');
  await play(player, 'unequip pick', 'equip pick', 'use badge');
  const [earned] = (await guild.events(combat.roleEarned.name)).slice(-1);
  const { grant } = combat.roleEarned.data.parse(earned?.data);
  must('a role', await guild.game.gateway.call(combat.confirmRole, asService(guild), { player: player.id, grant }));
  await guild.game.advance(5);
  await play(player, 'use badge');
}

/** The purchase is undone, so that no role stays owed. */
async function roles(guild: TestGuild, player: TestPlayer): Promise<void> {
  const admin = await guild.admin();
  await guild.define({
    incomes: [{ key: 'wage', name: 'Wage', role_id: '300000000000000004', coins: 2 }],
    ranks: [{ key: 'sage', name: 'Sage', level: 90, role_id: '300000000000000006' }],
    offers: [{ itemKey: 'patron', price: { coins: 2 }, role_id: '300000000000000005', roleOnly: true }],
  });
  await admin.get(economy.collectFor, { player: player.id, roles: ['300000000000000004'] });
  const { exchange } = await player.get(economy.buy, { offer: 'patron' });
  await admin.get(economy.undo, { exchange });
  await guild.game.settle();
  must('a forfeit', await guild.game.gateway.call(combat.forfeitRoles, asService(guild), { player: admin.id }));
}

/** The schedule is taken off again, so that no later move of the clock starts another. */
async function raid(guild: TestGuild, player: TestPlayer): Promise<void> {
  const swarm = { key: 'swarm', name: 'Swarm', mob: 'mole', hp: 20, rounds: 1, cooldown: 0, pool: { coins: 3 } };
  await guild.define({ raids: [{ ...swarm, schedule: [{ day: 'sunday', time: '03:33' }] }] });
  await guild.game.settle();
  await guild.define({ raids: [swarm], settings: { disabledTopics: ['raids'] } });
  await guild.define({ settings: { disabledTopics: [] } });
  await play(await guild.admin(), 'raid start swarm');
  const cheat = await guild.player('cheat');
  await play(cheat, 'raid attack');
  await (await guild.admin()).get(progress.resetPlayer, { player: cheat.id, parts: ['level'] });
  await guild.game.settle();
  while ((await player.get(combat.attackRaid, {})).status === 'running') await guild.game.settle();
  await guild.game.advance(0);
}

/** It starts, gets another name, and ends. */
async function boost(guild: TestGuild): Promise<void> {
  for (const name of ['Gold rush', 'Tin rush']) {
    await guild.define({ boosts: [{ key: 'rush', name, xp: 2 }] });
    await guild.game.settle();
  }
  await (await guild.admin()).get(combat.boosts.retire, { name: 'rush' });
  await guild.game.settle();
  await play(await guild.admin(), 'boost xp x2 1h', 'boost-end');
}

/** Two others play it, and one of them is reset, so the tour's own players keep all that they have. */
async function season(guild: TestGuild): Promise<void> {
  const kit = { coins: 5, items: { pick: 1, ore: 1, peat: 1 } };
  const [admin, winner, cheat] = [
    await guild.admin(),
    await guild.player('winner', kit),
    await guild.player('cheat', kit),
  ];
  const prizes = [{ board: 'duels', place: 1, rewards: { gems: 1 } }] as const;
  await admin.get(progress.startSeason, { name: 'Thaw', resets: ['rating'], prizes: [...prizes] });
  await play(winner, 'duel @cheat');
  await play(cheat, 'accept', 'surrender', 'daily', 'equip pick', 'smelt ore 1', 'explore quarry');
  await cheat.grant({ xp: 1 });
  await play(admin, 'block @cheat', 'unblock @cheat');
  await guild.game.settle();
  await admin.get(progress.resetPlayer, { player: cheat.id, parts: [...RESET_PARTS] });
  await guild.game.settle();
  await cheat.grant({ coins: 5 });
  await play(winner, 'duel @cheat 5');
  await play(cheat, 'accept');
  await admin.get(progress.endSeason, {});
  // It pays while the pot is on its way back, which makes for one more round.
  await guild.define({ achievements: [{ key: 'victor', name: 'Victor', goals: [{ do: 'duel_win' }] }] });
  for (let look = 0; (await admin.get(progress.season, {})).status !== 'ended'; look++) {
    if (look === 20) throw new Error("the tour's season is never settled");
    await guild.game.advance(0.5);
  }
  await admin.get(progress.achievements.retire, { name: 'victor' });
  await play(cheat, 'surrender');
}

async function duels(one: TestPlayer, other: TestPlayer): Promise<void> {
  await one.guild.define({ settings: { ratedPerPairWeek: 50, transferDailyLimit: 1_000_000 } });
  const cards = [1, 2].map((card) => ({ deck: 'Diggers', card }));
  await one.get(match.saveBuiltDeck, { slot: 1, cards });
  await one.get(match.chooseBuiltDeck, { slot: 1 });
  await one.get(match.deleteBuiltDeck, { slot: 1 });
  await play(other, 'deck Moles', `duel @${one.user}`);
  await play(one, 'decline', 'duel bot', 'surrender', `duel @${other.user} 20`);
  await play(other, 'accept', 'surrender', `duel @${one.user} 40`);
  await play(one, 'accept');
  for (let turn = 0; turn < 2; turn++) {
    const { active } = await one.get(match.duel, {});
    const player = active === one.id ? one : other;
    const move = (await player.get(match.duel, {})).moves.find(({ type }) => type === 'play');
    if (move?.type === 'play') await player.get(match.playCard, { card: move.card, cell: move.cell });
    await play(player, 'pass');
  }
}

/** Types each command in turn, and gives the last reply. */
async function play(player: TestPlayer, first: string, ...more: string[]): Promise<ChatReply> {
  let reply = must(first, await player.say(first));
  for (const text of more) reply = must(text, await player.say(text));
  return reply;
}

function must<R extends ChatReply | Reply<unknown>>(step: string, reply: R): R {
  if (reply.status !== 'done') throw new Error(`the tour stopped at "${step}": ${JSON.stringify(reply)}`);
  return reply;
}

function asService({ id: guild }: TestGuild): { guild: string; actor: { role: 'service' }; id: string } {
  return { guild, actor: { role: 'service' }, id: newId() };
}
