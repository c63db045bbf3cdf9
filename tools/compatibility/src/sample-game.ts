import { combat, crafting, economy, inventory, match } from '@fragua/contracts';
import { LAYOUT } from '@fragua/embedded';
import { backUp } from '@fragua/runtime';
import { takeTour, TestGame, TestGuild, type TestPlayer, tourWorld } from '@fragua/testing/game';
import { writeFileSync } from 'node:fs';
import { factsFileOf } from './record';

export const GUILD = 'quarry';
/** Enough for a wallet to get a snapshot. */
const SMALL_GRANTS = 100;

export async function playersOf(game: TestGame): Promise<[TestPlayer, TestPlayer]> {
  const guild = new TestGuild(game, GUILD);
  return [await guild.player('ana'), await guild.player('bea')];
}

/** What a player has, in the terms of the public API. A later version may add to these, but not change them. */
export async function factsOf(player: TestPlayer): Promise<Record<string, unknown>> {
  const own = { player: player.id };
  const { level, xp, hp, equipment, fight } = await player.get(combat.profile, own);
  const { status, version, active, stake, turn, mana, hand, units } = await player.get(match.duel, {});
  return {
    wallet: await player.wallet(),
    bag: await player.bag(),
    jobs: (await player.get(crafting.jobs, own)).rows,
    trades: (await player.get(inventory.trades, {})).trades,
    lastDealings: (await player.get(economy.history, { ...own, limit: 3 })).rows,
    character: { level, xp, hp, equipment, mob: fight?.mob ?? null },
    duelist: await player.get(match.duelist, own),
    duel: {
      ...{ status, version, active, stake, turn, mana },
      hand: hand.map(({ name }) => name),
      units: units.map(({ cell, owner, name, attack, health }) => ({ cell, owner, name, attack, health })),
    },
  };
}

/** Plays the tour, leaves a purchase of 4 tea halfway, and writes the backup with the facts beside it. */
export async function makeBackup(file: string): Promise<void> {
  const game = new TestGame();
  await game.start();
  try {
    const guild = await game.guild(tourWorld, GUILD);
    const [ana, bea] = await playersOf(game);
    for (let grants = 0; grants < SMALL_GRANTS; grants++) await bea.grant({ coins: 1 });
    await takeTour(guild, ana, bea);
    game.bus.deaf.add('inventory');
    const { status } = await bea.say('buy tea 4');
    await game.advance(0);
    const { problems, openExchanges } = await game.audit();
    if (status !== 'pending' || openExchanges !== 1 || problems.length + game.faults.length > 0)
      throw new Error(
        `the game went wrong: ${JSON.stringify({ status, openExchanges, problems, faults: game.faults })}`,
      );

    const facts = { ana: await factsOf(ana), bea: await factsOf(bea) };
    await backUp(game.database, file, { schemas: Object.keys(LAYOUT), now: game.clock.now(), overwrite: true });
    writeFileSync(factsFileOf(file), `${JSON.stringify(facts, null, 2)}\n`);
  } finally {
    await game.stop();
  }
}
