import { combat, inventory, progress } from '@fragua/contracts';
import { CommandTable } from '@fragua/gateway/chat';
import { LANGUAGES } from '@fragua/kernel';
import { textOf, useGame } from '@fragua/testing/game';
import { starterWorldIn } from '../src/world';

const game = useGame();

/** These say that the example was understood, and that the player has yet to get to where it applies. */
const NOT_YET = {
  level_locked: ['explore', 'hunt'],
  no_boss: ['boss'],
  not_equipped: ['unequip', 'repair'],
  no_effect: ['use'],
  no_season: ['season'],
  no_job: ['cancel'],
  no_duel: ['play', 'move', 'strike'],
  no_fight: ['skill'],
  unknown_exchange: ['undo'],
};

const BAG = { madera: 10, pocion_vida: 1, daga: 1, espada_hierro: 1, hierro_crudo: 10, carbon: 10, cuero: 1 };
const KIT = { lingote_hierro: 4, lingote_acero: 2, polvo_magico: 1, pico_plata: 1, hacha_plata: 1, cana_plata: 1 };

async function installed(language) {
  const guild = await game.guild({ settings: { language } });
  const admin = await guild.admin();
  expect((await admin.say('!world install')).status).toBe('done');
  return guild;
}

describe.each(LANGUAGES)('in %s', (language) => {
  it('every example in the help works', async () => {
    const guild = await installed(language);
    const seller = await guild.player('Ana', { items: { daga: 1, madera: 5 } });
    const failures = [];
    for (const command of game.gateway.get(CommandTable).commands) {
      const { name, example } = command.wording?.(language) ?? {};
      if (example === undefined) continue;
      const player = await guild.admin(`for-${command.id}`);
      await player.grant({ coins: 5000, xp: 10_000, items: { ...BAG, ...KIT } });
      if (['market-buy', 'market-withdraw'].includes(command.id))
        await (command.id === 'market-buy' ? seller : player).call(inventory.createListing, {
          item: 'madera',
          quantity: 5,
          price: 3,
        });
      if (command.id === 'built-delete') await player.say(`!baraja crear ${example}`);
      const reply = await player.say(`!${name} ${example}`);
      // That example retires what later ones name.
      if (command.id === 'content') await player.say('!content restore item madera');
      if (reply.status !== 'done' && !NOT_YET[reply.code]?.includes(command.id))
        failures.push(`${command.id}: !${name} ${example}: ${reply.code}`);
    }
    expect(failures).toEqual([]);
  });

  it('the opening chain is finished by typing what its quests say', async () => {
    const ana = await (await installed(language)).player('ana');
    const lessons = starterWorldIn(language).quests.slice(0, 14);
    const isDone = async (key) => {
      await game.settle();
      const { rows } = await ana.get(progress.questLog, { player: ana.id, limit: 100 });
      return rows.some((row) => row.key === key && row.done);
    };
    const failures = [];
    for (const { key, description, minLevel } of lessons) {
      const commands = [...description.matchAll(/[«“](.+?)[»”]/g)].map(([, command]) => `!${command}`);
      if (minLevel > 1) await ana.grant({ xp: 200 });
      for (let tries = 0; tries < 4 && failures.length === 0 && !(await isDone(key)); tries++) {
        for (const command of commands) {
          let reply = await ana.say(command);
          while (reply.data?.rounds > 0 && !reply.data.ending) reply = await ana.call(combat.attack, {});
          if (reply.data?.quote) reply = await ana.say('!mutate confirm');
          if (reply.status !== 'done' && !['nothing_to_repair', 'no_fight'].includes(reply.code))
            failures.push(`${key}: ${command}: ${textOf(reply)}`);
        }
        await game.advance(10);
      }
      if (failures.length === 0 && !(await isDone(key))) failures.push(`${key} is not done`);
    }
    expect(failures).toEqual([]);
  });
});
